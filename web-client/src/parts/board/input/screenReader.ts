import type { Controls } from "./controls";

/** A click this soon after a press belongs to it. */
const SAME_PRESS_MS = 500;

/** Screen readers and voice control click a cell without pressing it. */
export function listenForAssistedClicks(
  grid: HTMLElement,
  controls: Controls,
  signal: AbortSignal,
): void {
  let released = -Infinity;
  grid.addEventListener("pointerup", (event) => (released = event.timeStamp), { signal });
  grid.addEventListener(
    "click",
    ({ target, timeStamp }) => {
      const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
      if (cell && timeStamp - released > SAME_PRESS_MS) controls.slide(Number(cell));
    },
    { signal },
  );
}
