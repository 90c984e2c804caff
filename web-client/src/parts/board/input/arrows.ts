import { tileMovedBy } from "../../../model/puzzle/board";
import { reverse, type Step } from "../../../model/puzzle/step";
import type { Controls } from "./controls";

/** Moves a tile, or the gap, the way of `direction`. At the edge, a held key does nothing. */
export function pressArrow(
  controls: Controls,
  direction: Step,
  moves: "tile" | "gap",
  held: boolean,
): void {
  const step = moves === "tile" ? direction : reverse(direction);
  if (!held || tileMovedBy(controls.board, step)) controls.step(step);
}
