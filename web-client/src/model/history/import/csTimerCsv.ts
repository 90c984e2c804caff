import { t } from "../../../ui/i18n";
import { type Entry, importOf, scrambledBoard, solvesOf } from "./csTimer";
import { readDates } from "./dates";
import type { DateOrder, Imported } from "./imported";
import type { Row } from "./table";

export const CSTIMER_COLUMNS = ["Time", "Scramble", "Date"];

/** With more decimals than milliseconds have, it is a spreadsheet's fraction of a day. */
const TIME = /^((?:\d{1,3}:){0,2}\d{1,5}(?:[.,]\d{1,3}0*)?) ?(\+?)$/;

/** The solves of one session's "Export CSV". Only their scrambles tell what puzzle it is of. */
export function readCsTimerCsv(rows: readonly Row[], name: string, order?: DateOrder): Imported {
  const dated = rows.filter((row) => row.cell("Date").toUpperCase() !== "N/A");
  const dates = readDates(dated, "Date", "local", order);
  const starts = new Map(dated.map((row, index) => [row, dates[index]]));
  const entries = rows.map((row) => ({
    ...timeIn(row),
    scramble: row.cell("Scramble"),
    startMs: starts.get(row) ?? 0,
  }));
  const sides = new Set(entries.map(({ scramble }) => scrambledBoard(scramble, 3)?.width));
  const side = ([4, 3] as const).find((side) => sides.has(side));
  return importOf([{ name, count: rows.length, solves: side ? solvesOf(entries, side) : [] }]);
}

/** "1:13.52", "DNF(44.83)", or "46.07+", which has its penalty added already. */
function timeIn(row: Row): Pick<Entry, "timeMs" | "penalty"> {
  const cell = row.cell("Time");
  if (/^DNF\b/i.test(cell)) return { timeMs: null, penalty: false };
  const [, clock, plus] = TIME.exec(cell) ?? [];
  if (!clock) {
    throw row.fault("Time", t("It should be a time such as 1:13.52, 46.07+ or DNF(44.83)."));
  }
  const parts = clock.replace(",", ".").split(":");
  const seconds = parts.reduce((sum, part) => sum * 60 + Number(part), 0);
  return { timeMs: Math.round(seconds * 1000), penalty: plus === "+" };
}
