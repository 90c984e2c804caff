import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { preferences } from "../../model/preferences/preferences";
import { formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { Practice } from "./Practice";

/** How long each board of a marathon or a relay took. */
export function Splits({ practice }: { practice: Practice }) {
  const strip = useRef<HTMLElement>(null);
  const won = useComputed(() => practice.attempt.value.splits.length).value;
  const visible = preferences.showClock.value || practice.finished.value;
  const splits = visible ? practice.attempt.peek().splits : [];

  useEffect(() => {
    strip.current?.children[won]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [won]);

  return (
    <section
      ref={strip}
      class="practice-splits"
      aria-label={t({ message: "Splits", comment: "The time of each board in a run of several" })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the focus
      tabIndex={0}
    >
      {practice.course.value.map((_, stage) => {
        const ms = splits[stage];
        return (
          <span key={stage}>
            <span class="muted">{t("Board {number}", { number: stage + 1 })}</span>{" "}
            {ms === undefined ? "–" : formatTime(ms - (splits[stage - 1] ?? 0))}
          </span>
        );
      })}
    </section>
  );
}
