import { preferences } from "../../../model/preferences/preferences";
import type { Size } from "../../../model/puzzle/board";
import type { Controls } from "./controls";
import { dialogIsOpen } from "./focus";
import { cellAt, cellsCrossed, isOnBoard, locate } from "./geometry";

/** Longer than a pointer on its way elsewhere takes to cross a cell. */
const REST_MS = 400;

/**
 * The gap follows a mouse or pen with no button held. Holding Ctrl lets it pass over. Until play
 * has `started`, the pointer must first rest on the gap.
 */
export function listenForHover(
  grid: HTMLElement,
  controls: Controls,
  started: () => boolean,
  signal: AbortSignal,
): void {
  // Keep the event and not its cell, because the board may be resized before the next one.
  let last: PointerEvent | undefined;
  let entered: { cell?: number; at: number } = { at: 0 };

  function onMove(event: PointerEvent): void {
    if (preferences.mouse.peek() !== "hover" || event.pointerType === "touch") return;
    const rested = entered.cell === controls.board.gap && performance.now() - entered.at >= REST_MS;
    entered = cellEntered(event);
    // With a button held, the pointer is dragging.
    if ((started() || rested) && !event.ctrlKey && event.buttons === 0 && !dialogIsOpen()) {
      controls.follow(cellsEntered(event, controls.board));
    }
    last = event;
  }

  function cellEntered(event: PointerEvent) {
    const { point } = locate(event, grid, controls.board);
    const cell = isOnBoard(point, controls.board) ? cellAt(point, controls.board) : undefined;
    return cell === entered.cell ? entered : { cell, at: performance.now() };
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
