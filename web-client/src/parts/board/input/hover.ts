import { preferences } from "../../../model/preferences/preferences";
import type { Size } from "../../../model/puzzle/board";
import type { Controls } from "./controls";
import { dialogIsOpen } from "./focus";
import { cellAt, cellsCrossed, isOnBoard, locate } from "./geometry";

/** The gap follows a mouse or pen with no button held. Holding Ctrl lets it pass over. */
export function listenForHover(grid: HTMLElement, controls: Controls, signal: AbortSignal): void {
  // Keep the event and not its cell, because the board may be resized before the next one.
  let last: PointerEvent | undefined;

  function onMove(event: PointerEvent): void {
    if (preferences.mouse.peek() !== "hover" || event.pointerType === "touch") return;
    // With a button held, the pointer is dragging.
    if (!event.ctrlKey && event.buttons === 0 && !dialogIsOpen()) {
      controls.follow(cellsEntered(event, controls.board));
    }
    last = event;
  }

  function* cellsEntered(event: PointerEvent, size: Size): Generator<number> {
    const { path, pointOf } = locate(event, grid, size);
    let from = last && pointOf(last);
    for (const to of path) {
      if (from) yield* cellsCrossed(from, to, size);
      else if (isOnBoard(to, size)) yield cellAt(to, size);
      from = to;
    }
  }

  // On the window, because a fast pointer is beyond the edge before its next event.
  addEventListener("pointermove", onMove, { signal });
  // A pen that was lifted, or a mouse that left the window, comes back anywhere.
  document.documentElement.addEventListener("pointerleave", () => (last = undefined), { signal });
}
