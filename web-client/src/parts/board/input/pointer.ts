import { preferences } from "../../../model/preferences/preferences";
import type { Controls } from "./controls";
import { dragGap } from "./drag";
import { focusQuietly } from "./focus";
import { cellAt, locate } from "./geometry";
import type { Gesture, Press } from "./gesture";
import { swipeOrTap } from "./swipe";
import { tappedCell } from "./tap";

/** Hands each press on the panel to its kind of gesture. Several fingers may be down at once. */
export function listenForPresses(
  panel: HTMLElement,
  grid: HTMLElement,
  controls: Controls,
  signal: AbortSignal,
): void {
  const gestures = new Map<number, Gesture>();

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    focusQuietly(grid);
    if (!controls.active) return;
    const press = locate(event, grid, controls.board);
    const gesture = begin(controls, press, event.pointerType === "touch");
    if (gesture) gestures.set(event.pointerId, gesture);
  }

  function onMove(event: PointerEvent): void {
    const gesture = gestures.get(event.pointerId);
    if (gesture) for (const point of locate(event, grid, controls.board).path) gesture.move(point);
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    gestures.get(event.pointerId)?.release?.();
    gestures.delete(event.pointerId);
  }

  panel.addEventListener("pointerdown", onDown, { signal });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", (event) => gestures.delete(event.pointerId), { signal });
  // CSS stops scrolling and zooming, but not Safari's swipe back or a long press's menu.
  for (const type of ["touchstart", "contextmenu"]) {
    panel.addEventListener(type, (event) => event.preventDefault(), { signal, passive: false });
  }
}

function begin(controls: Controls, press: Press, isFinger: boolean): Gesture | undefined {
  const { board } = controls;
  const cell = cellAt(press.point, board);
  if (cell === board.gap) return dragGap(controls, press);
  if (isFinger && preferences.touch.peek() === "swipe") return swipeOrTap(controls, press);
  if (!isFinger) {
    // Ignore the drag. Newcomers pull the tile into the gap, which would undo the click.
    controls.slide(cell);
    return undefined;
  }
  return controls.slide(tappedCell(board, press)) ? dragGap(controls, press) : undefined;
}
