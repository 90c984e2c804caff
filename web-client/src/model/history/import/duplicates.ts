import { drawSeed } from "../../puzzle/deal";
import type { Solve } from "../solve";

const IMPORTED = "imported.";

/** A spreadsheet may round a time to tenths, and drop a date's zone or its whole time of day. */
const TIME_TOLERANCE_MS = 100;
const DATE_TOLERANCE_MS = 2 * 86_400_000;

/** A spreadsheet respells seeds such as "007" and "2027-01-08", so they tell no solves apart. */
const NUMBER_OR_DATE = /^[\d\s.,:/-]+(E\+\d+)?$/;

/** An id for a solve whose file gives it none. */
export const importedId = () => IMPORTED + drawSeed();

/**
 * Those of `solves` that are not among the `known`: by id or, where a file gave none, by what was
 * played and when. Each known solve stands for one of the file's, so that two equal ones both stay.
 */
export function newAmong(solves: readonly Solve[], known: readonly Solve[]): Solve[] {
  const fresh = new Map(solves.map((solve) => [solve.id, solve]));
  const unmatched = new Map<string, Solve[]>();
  for (const solve of known) {
    if (fresh.delete(solve.id)) continue;
    const alike = unmatched.get(playOf(solve)) ?? [];
    alike.push(solve);
    unmatched.set(playOf(solve), alike);
  }
  return [...fresh.values()].filter((solve) => {
    const alike = unmatched.get(playOf(solve)) ?? [];
    const index = alike.findIndex((other) => isSame(solve, other));
    if (index >= 0) alike.splice(index, 1);
    return index < 0;
  });
}

function playOf(solve: Solve): string {
  const { width, height, boards, steps, timeMs } = solve;
  const start =
    solve.kind === "race"
      ? [solve.place, solve.racers]
      : [solve.board ?? solve.seed?.replace(NUMBER_OR_DATE, "")];
  return [width, height, boards, steps, timeMs === null, ...start].join("|");
}

function isSame(a: Solve, b: Solve): boolean {
  return (
    Math.abs((a.timeMs ?? 0) - (b.timeMs ?? 0)) < TIME_TOLERANCE_MS &&
    (a.id.startsWith(IMPORTED) || b.id.startsWith(IMPORTED)) &&
    Math.abs(Date.parse(a.at) - Date.parse(b.at)) < DATE_TOLERANCE_MS
  );
}
