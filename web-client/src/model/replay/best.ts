import type { Review, Solution } from "../net/wire";
import type { Run } from "./Run";

/** The best solution known for a whole race. */
export interface Best extends Review, Solution {}

/** The solver's solution of each board, unless one of `runs` solved that board in fewer steps. */
export function bestOf(review: Review, runs: readonly Run[] = []): Best {
  const played = review.boards.every(({ optimal }) => optimal) ? [] : runs.map(solutionsIn);
  const boards = review.boards.map((found, stage) => {
    const steps = played
      .flatMap((solutions) => solutions[stage] ?? [])
      .reduce(shorter, found.steps);
    return { ...found, steps, length: steps.length };
  });
  return joined(boards);
}

/** The part of `best` for a racer whose course is the first `boards` boards. */
export function bestFor(best: Best, boards: number): Best {
  return joined(best.boards.slice(0, boards));
}

function joined(boards: Solution[]): Best {
  const steps = boards.map((solution) => solution.steps).join("");
  return { boards, steps, length: steps.length, optimal: boards.every(({ optimal }) => optimal) };
}

/** The same for a race's results, which count each racer's moves but do not hold them. */
export function fewestMoves(
  { length, optimal }: Solution,
  racers: readonly { place?: number; moves: number }[],
): Omit<Solution, "steps"> {
  const finishes = racers.filter(({ place }) => place).map(({ moves }) => moves);
  return { optimal, length: Math.min(length, ...finishes) };
}

/** A run's steps on each board that it won. */
function solutionsIn(run: Run): string[] {
  const solutions: string[] = [];
  let from = 0;
  for (let count = 1; count <= run.steps.length; count++) {
    const { stage, finished } = run.positionAfter(count);
    if (stage + Number(finished) === solutions.length) continue;
    solutions.push(run.steps.slice(from, count));
    from = count;
  }
  return solutions;
}

const shorter = (a: string, b: string) => (b.length < a.length ? b : a);
