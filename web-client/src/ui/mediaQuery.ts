import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows a media query for the life of the page. Outside a browser nothing matches. */
export function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", (event) => {
    matches.value = event.matches;
  });
  return matches;
}
