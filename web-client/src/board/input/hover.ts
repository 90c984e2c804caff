import { preferences } from "../../preferences/preferences";
import type { Controls } from "./controls";
import { dialogIsOpen } from "./focus";
import { cellsCrossed, locate, type Point } from "./geometry";

/** The gap follows a mouse or pen with no button held. Holding Ctrl lets it pass over. */
export function listenForHover(grid: HTMLElement, controls: Controls, signal: AbortSignal): void {
  let last: Point | undefined;

  function onMove(event: PointerEvent): void {
    if (preferences.mouse.peek() !== "hover" || event.pointerType === "touch") return;
    const size = controls.board;
    const { point, path } = locate(event, grid, size);
    // With a button held, the pointer is dragging.
    if (last && !event.ctrlKey && event.buttons === 0 && !dialogIsOpen()) {
      for (const next of path) {
        if (!controls.follow(cellsCrossed(last, next, size))) break;
        last = next;
      }
    }
    last = point;
  }

  // On the window, because a fast pointer is beyond the edge before its next event.
  addEventListener("pointermove", onMove, { signal });
  // A pen that was lifted, or a mouse that left the window, comes back anywhere.
  document.documentElement.addEventListener("pointerleave", () => (last = undefined), { signal });
}
