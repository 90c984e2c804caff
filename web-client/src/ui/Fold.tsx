import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

// Kept apart from the component, so that a fold is still open after following a link and going back.
const opened = signal<Record<string, boolean>>({});

/** A section that is folded away. Its children are not rendered until it is opened. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const open = opened.value[title];
  return (
    <details
      class="collapsible"
      open={open}
      onToggle={(event) => (opened.value = { ...opened.value, [title]: event.currentTarget.open })}
    >
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
