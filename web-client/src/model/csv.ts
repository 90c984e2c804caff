import { dsvFormat } from "d3-dsv";

export type Cell = string | number | boolean | null | undefined;

/** Without it, Excel reads UTF-8 in the system's code page. */
const BYTE_ORDER_MARK = "\uFEFF";

/** Some spreadsheets also start a cell at a semicolon or a tab, so all three are quoted. */
const { formatValue } = dsvFormat(",;\t");

export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(written).join(",")}\r\n`).join("");
}

/** An apostrophe keeps a spreadsheet from running a name or a seed as a formula. */
function written(cell: Cell): string {
  const text = String(cell ?? "").replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return formatValue(text);
}

/** A cell's text without the apostrophes that `csvOf` put in. */
export function unguarded(cell: string): string {
  return cell.replace(/(^|[;\t\r\n])'(?=[\s"]*[=+\-@＝＋－＠])/g, "$1");
}
