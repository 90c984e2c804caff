import {
  commaList,
  formatClock,
  formatMoves,
  formatTenths,
  formatTime,
  joinFacts,
  ordinal,
} from "../../ui/format";
import { t } from "../../ui/i18n";
import { showsExpertFigures } from "../preferences/preferences";
import { ABANDONED } from "./averages";
import { type Puzzle, type Solve, tpsOf } from "./solve";

const WHOLE_SECONDS_FROM_MS = 600_000;

/**
 * A time as speed-solvers write it in a table: seconds with no unit, "DNF" for abandoned, and no
 * hundredths from ten minutes on, so that five fit side by side.
 */
export function tableTime(ms: number | undefined): string {
  if (ms === undefined) return "–";
  if (ms === ABANDONED)
    return t({ message: "DNF", comment: "Did not finish, in a narrow table cell" });
  return formatClock(ms, ms < WHOLE_SECONDS_FROM_MS ? 2 : 0).replace(/^0:0?/, "");
}

/** A score of the game with this `goal`, for a table. */
export function tableScore(score: number | undefined, goal: Solve["goal"]): string {
  return goal === "moves" && Number.isFinite(score) ? String(score) : tableTime(score);
}

export function outcomeOf({ timeMs, kind, goal, steps }: Solve): string {
  if (goal === "moves" && timeMs !== null && steps !== null) return formatMoves(steps);
  if (timeMs === 0 && kind === "practice") return t("Too short to time");
  if (timeMs !== null) return formatTime(timeMs);
  return kind === "race" || steps === null
    ? t("Did not finish")
    : t({ message: "Abandoned", comment: "A solve that was given up" });
}

export function tagOf(solve: Solve): string {
  if (solve.kind === "race") {
    const { place, racers } = solve;
    return place
      ? t(
          { message: "{place} of {racers, number}", comment: "2nd of 5 racers" },
          { place: ordinal(place), racers },
        )
      : "";
  }
  const tags = [
    solve.hinted && t({ message: "hinted", comment: "Marks a solve that had a hint" }),
    solve.retried && t({ message: "retried", comment: "Marks a second go at a board" }),
    solve.penalty && "+2",
  ];
  return commaList(tags.flatMap((tag) => tag || []));
}

export function countsOf(solve: Solve): string {
  const { goal, timeMs, steps } = solve;
  if (steps === null) return t("From csTimer");
  const slides = solve.kind === "practice" ? solve.slides : null;
  const tps = tpsOf(solve);
  return joinFacts([
    goal === "moves" && timeMs ? formatTime(timeMs) : formatMoves(steps),
    slides !== null &&
      t(
        {
          message: "{slides, plural, one {# slide} other {# slides}}",
          comment: "A slide is a run of moves in one direction",
        },
        { slides },
      ),
    showsExpertFigures.value &&
      tps &&
      t({ message: "{rate}\u00a0TPS", comment: "Moves a second" }, { rate: formatTenths(tps) }),
  ]);
}

export function puzzleName(puzzle: Puzzle): string {
  const { width, height, format, boards, deal = "random", depth = 0, goal, blind } = puzzle;
  const size = `${width}×${height}`;
  const courses = {
    single: () => size,
    marathon: () =>
      t(
        { message: "{size} marathon of {boards, number}", comment: "4×4 marathon of 5 boards" },
        { size, boards },
      ),
    relay: () => t("{size} relay", { size }),
  };
  const traits = [
    deal === "walk" &&
      t({ message: "depth {depth}", comment: "A board shuffled by this many moves" }, { depth }),
    deal === "classic" &&
      t({ message: "reversed", comment: "A board with its tiles in reverse order" }),
    deal === "custom" && t({ message: "pasted", comment: "A board that the player pasted in" }),
    goal && t("fewest moves"),
    blind && t({ message: "blind", comment: "A game with the tiles hidden" }),
  ];
  return commaList([courses[format](), ...traits.flatMap((trait) => trait || [])]);
}
