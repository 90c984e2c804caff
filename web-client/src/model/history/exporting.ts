import { type Cell, csvOf } from "../csv";
import { HISTORY_VERSION, type PracticeSolve, type RaceResult, type Solve, tpsOf } from "./solve";

/** Files without a variant keep the form of version 1, so that what read them still does. */
const hasVariants = (solves: readonly Solve[]) => solves.some(({ goal, blind }) => goal || blind);

/** One solve a line, so that the file can be read and compared by eye. */
export function toJson(solves: readonly Solve[]): string {
  const lines = solves.map((solve) => JSON.stringify(solve)).join(",\n");
  return `{"version":${hasVariants(solves) ? HISTORY_VERSION : 1},"solves":[\n${lines}\n]}\n`;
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
  const columns = hasVariants(solves) ? ([...COLUMNS, "goal", "blind"] as const) : COLUMNS;
  const rows = solves.map((solve) => {
    const row: Row = { ...solve, tps: tpsOf(solve)?.toFixed(3) };
    return columns.map((column) => row[column]);
  });
  return csvOf([columns, ...rows]);
}
