import { unguarded } from "../../csv";
import type { Solve } from "../solve";
import { readDates, timestampsOf } from "./dates";
import { importedId } from "./duplicates";
import type { DateOrder } from "./imported";
import { readSolve } from "./readSolve";
import type { Row } from "./table";

/** Without these, a solve could not be known again. */
export const OWN_COLUMNS = ["at", "kind", "width", "height", "timeMs", "steps", "seed", "board"];

const FIELDS = {
  kind: word,
  width: whole,
  height: whole,
  format: word,
  boards: whole,
  deal: word,
  depth: whole,
  timeMs: whole,
  steps: whole,
  slides: whole,
  hinted: flag,
  retried: flag,
  place: whole,
  racers: whole,
  seed: text,
  board: text,
  goal: word,
  blind: flag,
  penalty: flag,
};

/** The solves of `toCsv`. A cell that makes no sense is left as text, for `readSolve` to name. */
export function readOwnCsv(rows: readonly Row[], order?: DateOrder): Solve[] {
  const dates = timestampsOf(readDates(rows, "at", "utc", order));
  return rows.map((row, index) => {
    const fields = Object.entries(FIELDS).map(([field, read]) => {
      const cell = row.cell(field);
      return [field, cell ? read(cell) : null];
    });
    const solve = { ...Object.fromEntries(fields), id: importedId(), at: dates[index], race: null };
    return readSolve(solve, row.name);
  });
}

function text(cell: string): string {
  return unguarded(cell).normalize("NFC");
}

function word(cell: string): string {
  return cell.normalize("NFKC").toLowerCase();
}

/** Also as "27,140", "27.140" or "27140,00": the columns hold no fractions. */
function whole(cell: string): number | string {
  const digits = /^(\d+|\d{1,3}(?:[\s.,'’]\d{3})+)(?:[.,]00?)?$/.exec(cell)?.[1];
  return digits ? Number(digits.replace(/\D/g, "")) : cell;
}

/** A spreadsheet writes these in its own language. */
function flag(cell: string): boolean | string {
  if (/^(true|1|wahr|verdadero|verdadeiro|vrai|истина)$/i.test(cell)) return true;
  return /^(false|0|falsch|falso|faux|ложь)$/i.test(cell) ? false : cell;
}
