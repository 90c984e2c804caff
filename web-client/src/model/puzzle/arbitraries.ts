import fc from "fast-check";
import { after, type Board, MAX_SIDE, MIN_SIDE } from "./board";
import { dealBoard } from "./deal";
import { STEPS, type Step } from "./step";

// For property tests, which must find the same cases on every run.
fc.configureGlobal({ seed: 15 });

const anySide = fc.integer({ min: MIN_SIDE, max: MAX_SIDE });

export const anySize = fc.record({ width: anySide, height: anySide });

export const anyBoard = fc
  .tuple(anySize, fc.string())
  .map(([size, seed]) => dealBoard({ kind: "random" }, size, seed));

export const anyStep = fc.constantFrom(...STEPS);

/** The boards passed through on trying each of `steps`, and the steps that were legal. */
export function wander(start: Board, steps: readonly Step[]): { boards: Board[]; legal: string } {
  const boards: Board[] = [];
  let legal = "";
  for (const step of steps) {
    const next = after(boards.at(-1) ?? start, step);
    if (!next) continue;
    boards.push(next);
    legal += step;
  }
  return { boards, legal };
}
