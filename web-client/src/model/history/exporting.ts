import { type Cell, csvOf } from "../csv";
import { HISTORY_VERSION, type PracticeSolve, type RaceResult, type Solve, tpsOf } from "./solve";

/** Files keep the form of version 1 while they can, so that what read them still does. */
function needsVersion2(solve: Solve): boolean {
  const fields = solve.kind === "race" ? [solve.race] : [solve.seed, solve.slides];
  return Boolean(solve.goal || solve.blind) || [solve.steps, ...fields].includes(null);
}

/** One solve a line, so that the file can be read and compared by eye. */
export function toJson(solves: readonly Solve[]): string {
  const lines = solves.map((solve) => JSON.stringify(solve)).join(",\n");
  return `{"version":${solves.some(needsVersion2) ? HISTORY_VERSION : 1},"solves":[\n${lines}\n]}\n`;
}

type Row = Partial<Omit<PracticeSolve, "kind"> & Omit<RaceResult, "kind">> & {
  kind: string;
  tps: Cell;
};

const COLUMNS = [
  "at",
  "kind",
  "width",
  "height",
  "format",
  "boards",
  "deal",
  "depth",
  "timeMs",
  "steps",
  "slides",
  "tps",
  "hinted",
  "retried",
  "place",
  "racers",
  "seed",
  "board",
] as const satisfies (keyof Row)[];

export function toCsv(solves: readonly Solve[]): string {
  const columns = solves.some(needsVersion2)
    ? ([...COLUMNS, "goal", "blind", "penalty"] as const)
    : COLUMNS;
  const rows = solves.map((solve) => {
    const row: Row = { ...solve, tps: tpsOf(solve)?.toFixed(3) };
    return columns.map((column) => row[column]);
  });
  return csvOf([columns, ...rows]);
}
