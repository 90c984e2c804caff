import {
  commaList,
  formatClock,
  formatTenths,
  formatTime,
  joinFacts,
  ordinal,
  plural,
} from "../../ui/format";
import { showsExpertFigures } from "../preferences/preferences";
import { ABANDONED } from "./averages";
import { type Solve, tpsOf } from "./solve";

const WHOLE_SECONDS_FROM_MS = 600_000;

/**
 * A time as speed-solvers write it in a table: seconds with no unit, "DNF" for abandoned, and no
 * hundredths from ten minutes on, so that five fit side by side.
 */
export function tableTime(ms: number | undefined): string {
  if (ms === undefined) return "–";
  if (ms === ABANDONED) return "DNF";
  return ms < WHOLE_SECONDS_FROM_MS ? formatTime(ms).replace(" s", "") : formatClock(ms, 0);
}

/** A score of the game with this `goal`, for a table. */
export function tableScore(score: number | undefined, goal: Solve["goal"]): string {
  return goal === "moves" && Number.isFinite(score) ? String(score) : tableTime(score);
}

export function outcomeOf({ timeMs, kind, goal, steps }: Solve): string {
  if (goal === "moves" && timeMs !== null) return plural(steps, "move");
  if (timeMs === 0 && kind === "practice") return "Too short to time";
  if (timeMs !== null) return formatTime(timeMs);
  return kind === "race" ? "Did not finish" : "Abandoned";
}

export function tagOf(solve: Solve): string {
  if (solve.kind === "race") return solve.place ? `${ordinal(solve.place)} of ${solve.racers}` : "";
  return commaList((["hinted", "retried"] as const).filter((tag) => solve[tag]));
}

export function countsOf(solve: Solve): string {
  const tps = tpsOf(solve);
  return joinFacts([
    solve.goal === "moves" && solve.timeMs ? formatTime(solve.timeMs) : plural(solve.steps, "move"),
    solve.kind === "practice" && plural(solve.slides, "slide"),
    showsExpertFigures.value && tps && `${formatTenths(tps)}\u00a0TPS`,
  ]);
}
