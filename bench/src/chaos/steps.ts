import { Board, REVERSE, type Step } from "../../peers/board.ts";
import { Route } from "../driver/route.ts";

/** How far from won a board is dealt: near enough for a plain search. */
export const DEPTH = 8;

/** A way to win within `depth` steps, last step first. */
function wayHome(board: Board, depth: number, back?: Step): Step[] | undefined {
  if (board.won) return [];
  for (const step of depth > 0 ? Object.values(REVERSE) : []) {
    if (step === back || !board.play(step)) continue;
    const rest = wayHome(board, depth - 1, REVERSE[step]);
    board.play(REVERSE[step]);
    if (rest) return [...rest, step];
  }
  return undefined;
}

/** About that many steps, which wander and then win the board. */
export function stepsToWin(dealt: string, length: number): string {
  const board = new Board(dealt);
  const way = wayHome(board, DEPTH);
  if (!way) throw new Error(`${dealt} is more than ${DEPTH} steps from won`);
  const route = new Route(board, way, length);
  let steps = "";
  while (steps.length + route.stepsLeft < length) steps += route.wander();
  while (route.stepsLeft > 0) steps += route.stepHome();
  return steps;
}
