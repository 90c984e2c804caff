import { locale, t } from "../../ui/i18n";
import { AVERAGE_SIZES, bestOf, rollingAverages } from "./averages";
import { puzzleName } from "./describe";
import { counts, type Solve, scoreOf, stepsOf, timeOf, tpsOf } from "./solve";

/** A score or an average of scores: `size` 1 is a single solve. */
export interface Figure {
  readonly size: number;
  readonly current: number | undefined;
  readonly best: number | undefined;
}

export function figureName(size: number): string {
  return size === 1
    ? t({
        message: "Single",
        context: "solve",
        comment: "One solve, beside the averages, in a narrow column",
      })
    : t(
        {
          message: "ao{size}",
          comment:
            "Average of 5, 12, 50 or 100 solves, as speed-solvers write it. A narrow column.",
        },
        { size },
      );
}

export function countedTimes(solves: readonly Solve[]): number[] {
  return solves.filter(counts).map(scoreOf);
}

/** The single, ao5, ao12, ao50 and ao100 of one puzzle's solves, given oldest first. */
export function figuresOf(solves: readonly Solve[]): Figure[] {
  const scores = countedTimes(solves);
  return [1, ...AVERAGE_SIZES].map((size) => {
    const values = size === 1 ? scores : rollingAverages(scores, size);
    return { size, current: values.at(-1), best: bestOf(values) };
  });
}

export interface Bests {
  readonly timeMs: number | undefined;
  readonly steps: number | undefined;
  readonly tps: number | undefined;
}

export function bestsOf(solves: readonly Solve[]): Bests {
  const finished = solves.filter((solve) => counts(solve) && solve.timeMs !== null);
  return {
    timeMs: bestOf(finished.map(timeOf)),
    steps: bestOf(finished.map(stepsOf)),
    tps: finished.reduce((most, solve) => Math.max(most, tpsOf(solve) ?? 0), 0) || undefined,
  };
}

/** Whether `solve` beat an earlier best among the `solves` of its puzzle. */
export function isNewBest(solve: Solve, solves: readonly Solve[]): boolean {
  const earlier = bestOf(countedTimes(solves.filter((other) => other !== solve)));
  return counts(solve) && earlier !== undefined && scoreOf(solve) < earlier;
}

/** Solves under their puzzle's name, small puzzles first. */
export function byPuzzle(solves: readonly Solve[]): Map<string, Solve[]> {
  const groups = new Map<string, Solve[]>();
  for (const solve of solves) {
    const name = puzzleName(solve);
    const group = groups.get(name) ?? [];
    group.push(solve);
    groups.set(name, group);
  }
  return new Map([...groups].sort(([a], [b]) => a.localeCompare(b, locale, { numeric: true })));
}
