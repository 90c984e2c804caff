import { signal } from "@preact/signals";
import { t } from "./i18n";

const KEPT = 3;
const said = signal<readonly { id: number; text: string }[]>([]);
let nextId = 0;

/** Has a screen reader say `text`, even if it has just said the same. */
export function announce(text: string): void {
  said.value = [...said.peek(), { id: nextId++, text }].slice(-KEPT);
}

/** Stays on the page across screens, since a live region only reports what is added later. */
export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-label={t("Announcements")} aria-live="polite">
      {said.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
