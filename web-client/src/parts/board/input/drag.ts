import type { Controls } from "./controls";
import { cellsCrossed, clamp } from "./geometry";
import { type Gesture, hasTravelled, type Press } from "./gesture";

/** The gap follows a pressed pointer, and runs along the edge while that is off the board. */
export function dragGap(controls: Controls, press: Press): Gesture {
  const size = controls.board;
  let last = clamp(press.point, size);
  let state: "resting" | "dragging" | "over" = "resting";
  return {
    move(point) {
      if (state === "resting" && hasTravelled(press, point)) state = "dragging";
      if (state !== "dragging") return;
      const next = clamp(point, size);
      if (!controls.follow(cellsCrossed(last, next, size))) state = "over";
      last = next;
    },
  };
}
