import { HISTORY_VERSION, type PracticeSolve, type RaceResult, type Solve, tpsOf } from "./solve";

/** Files without a variant keep the form of version 1, so that what read them still does. */
const hasVariants = (solves: readonly Solve[]) => solves.some(({ goal, blind }) => goal || blind);

/** One solve a line, so that the file can be read and compared by eye. */
export function toJson(solves: readonly Solve[]): string {
  const lines = solves.map((solve) => JSON.stringify(solve)).join(",\n");
  return `{"version":${hasVariants(solves) ? HISTORY_VERSION : 1},"solves":[\n${lines}\n]}\n`;
}

type Cell = string | number | boolean | null | undefined;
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

/** Without it, Excel reads a UTF-8 seed in the system's code page. */
const BYTE_ORDER_MARK = "\uFEFF";

export function toCsv(solves: readonly Solve[]): string {
  const columns = hasVariants(solves) ? ([...COLUMNS, "goal", "blind"] as const) : COLUMNS;
  const rows = solves.map((solve) => {
    const row: Row = { ...solve, tps: tpsOf(solve)?.toFixed(3) };
    return columns.map((column) => csvCell(row[column]));
  });
  return BYTE_ORDER_MARK + [columns, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("");
}

/**
 * A seed comes from a link that anyone may have written. An apostrophe keeps a spreadsheet from
 * running it as a formula, also where the spreadsheet starts a cell at a semicolon or a tab.
 */
function csvCell(value: Cell): string {
  const text = String(value ?? "").replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
