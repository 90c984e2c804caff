import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { t } from "../../../ui/i18n";
import { faultIn, ImportError } from "./imported";

const SEPARATOR = /[,;\t|]/;
const MOST_TITLE_LINES = 50;

const keyOf = (name: string) => name.toLowerCase().replace(/[\s"_-]/g, "");

/** A row of a CSV file. Columns are found by name, however it is spaced or cased. */
export class Row {
  constructor(
    private readonly number: number,
    private readonly columns: readonly string[],
    private readonly cells: readonly string[],
  ) {}

  /** As a spreadsheet numbers it: "Row 7". */
  get name(): string {
    return t({ message: "Row {number}", context: "spreadsheet" }, { number: this.number });
  }

  cell(column: string): string {
    return this.cells[this.columns.indexOf(keyOf(column))] ?? "";
  }

  /** The refusal of this row for what it has in a column. */
  fault(column: string, advice: string): ImportError {
    return faultIn(this.name, column, this.cell(column) || undefined, advice);
  }
}

/** The rows under the first line that names all of `required`, if there is such a line. */
export function findTable(text: string, required: readonly string[]): Row[] | undefined {
  const isHeader = (cells: readonly string[]) =>
    required.every((name) => cells.some((cell) => keyOf(cell) === keyOf(name)));
  const separator = text
    .split(/[\r\n]+/, MOST_TITLE_LINES)
    .find((line) => isHeader(line.split(SEPARATOR)))
    ?.match(SEPARATOR)?.[0];
  if (!separator) return undefined;

  const records = parseCsv(text, separator);
  const header = records.findIndex(isHeader);
  const columns = records[header]?.map(keyOf);
  if (!columns) return undefined;
  // A comment of csTimer's that opens with a quote takes in the rows up to the next quote.
  const holdsRow = (cell: string) =>
    /[\r\n]/.test(cell) && cell.split(separator).length >= columns.length;
  const overrun = records.findIndex((cells) => cells.some(holdsRow));
  if (overrun >= 0) throw unclosedQuote(overrun + 1);
  return records.flatMap((cells, index) =>
    index > header && cells.some(Boolean) && !isHeader(cells)
      ? new Row(index + 1, columns, cells)
      : [],
  );
}

function parseCsv(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      // csTimer does not escape the quotes in a comment.
      relax_quotes: true,
      ltrim: true,
    }).map((cells) => cells.map((cell) => cell.trim()));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unclosedQuote(Number(error.records) + 1);
  }
}

function unclosedQuote(number: number): ImportError {
  return new ImportError(t("Row {number} has a quotation mark that is never closed.", { number }));
}
