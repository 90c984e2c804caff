import { stepsToSlide } from "../../../model/puzzle/board";
import type { Step } from "../../../model/puzzle/step";
import type { Controls } from "./controls";
import { cellAt, type Point } from "./geometry";
import { type Gesture, hasTravelled, type Press } from "./gesture";
import { tappedCell } from "./tap";

/** On smaller tiles a swipe may begin in the gap's row by mere chance. */
const AIMABLE_PIXELS = 28;

/**
 * A swipe anywhere slides one tile that way, as soon as its direction is clear; pushing a tile
 * towards the gap slides its whole run. A finger that lifts without travelling has tapped.
 */
export function swipeOrTap(controls: Controls, press: Press): Gesture {
  let swiped = false;
  return {
    move(point) {
      if (swiped || !hasTravelled(press, point)) return;
      swiped = true;
      const step = directionOf(press.point, point);
      const cell = cellAt(press.point, controls.board);
      const pushed = stepsToSlide(controls.board, cell).startsWith(step);
      if (pushed && press.cellPixels >= AIMABLE_PIXELS) controls.slide(cell);
      else controls.step(step);
    },
    release() {
      if (!swiped) controls.slide(tappedCell(controls.board, press));
    },
  };
}

function directionOf(from: Point, to: Point): Step {
  const [right, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "R" : "L";
  return down > 0 ? "D" : "U";
}
