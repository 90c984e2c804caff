import { type Board, boardOf, MAX_SIDE, MIN_SIDE, type Size, sameSize } from "./board";
import { NotationError, plain, quote } from "./text";

const MAX_LENGTH = 16 * 1024;
const QUOTES = /["'`‘’“”]/g;
const SIZE_PREFIX = /^(\d{1,4}) *[xX×] *(\d{1,4}) *:/;
const BRACKETED_CELL = /\[ *([\w.]+) *]/g;
const BRACKETED_ROW = /\[([^[\]]*)]/g;
const CELL = /[^\s,;|/[\]]+/g;

/** Finds the rows and cells of a written board, which may yet be unsolvable. */
export function readAnyBoard(written: string): Board {
  if (written.length > MAX_LENGTH) throw new NotationError("This is too long to be a board.");
  const text = plain(written).replace(QUOTES, " ").trim();
  const prefix = SIZE_PREFIX.exec(text);
  const stated = prefix && checkedSize(Number(prefix[1]), Number(prefix[2]));
  const rows = rowsOf(text.slice(prefix?.[0].length))
    .map((row) => (row.match(CELL) ?? []).map(tileOf))
    .filter((row) => row.length > 0);
  if (rows.length === 0) {
    throw new NotationError("The board is empty. Write one like 1 2 3/4 5 6/7 0 8.");
  }
  const tiles = rows.flat();
  const flat = rows.length === 1 || rows.length === tiles.length;
  const size = flat ? (stated ?? squareOf(tiles.length)) : sizeOf(rows);
  if (stated && !sameSize(stated, size)) {
    throw new NotationError(
      `The board says ${named(stated)}, but its rows make it ${named(size)}.`,
    );
  }
  const gap = tiles.includes(0) ? 0 : size.width * size.height;
  const cells = tiles.map((tile) => (tile === gap ? 0 : tile));
  requireEachTileOnce(size, cells);
  return boardOf(size, cells);
}

export function checkedSize(width: number, height: number): Size {
  if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
    throw new NotationError(`Each side of a board is 2 to 20 cells, not ${width}x${height}.`);
  }
  return { width, height };
}

function named({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Brackets around rows outrank line ends, which a pretty-printer may have put anywhere. */
function rowsOf(text: string): string[] {
  const bare = text.replace(/[({]/g, "[").replace(/[)}]/g, "]").replace(BRACKETED_CELL, " $1 ");
  const bracketed = bare.match(BRACKETED_ROW) ?? [];
  const cellsOutside = bare.replace(BRACKETED_ROW, " ").match(CELL);
  return bracketed.length > 1 && !cellsOutside ? bracketed : bare.split(/[/\r\n]/);
}

function tileOf(cell: string): number {
  if (/^\d{1,6}$/.test(cell)) return Number(cell);
  if (/^[a-fA-F]$/.test(cell)) return Number.parseInt(cell, 16);
  if (/^(_+|[.xX])$/.test(cell)) return 0;
  throw new NotationError(
    `The board holds ${quote(cell)}, which is not a tile. Use numbers, and 0 for the gap.`,
  );
}

/** The width is that of most rows, so that the odd row is the one blamed. */
function sizeOf(rows: readonly number[][]): Size {
  const counts = new Map<number, number>();
  let width = 0;
  for (const { length } of rows) {
    const count = (counts.get(length) ?? 0) + 1;
    counts.set(length, count);
    if (count > (counts.get(width) ?? 0)) width = length;
  }
  for (const [i, { length }] of rows.entries()) {
    if (length === width) continue;
    const fault = length < width ? "short" : "long";
    throw new NotationError(
      `Row ${i + 1} of the board is ${fault}: it has ${length} of ${width} cells.`,
    );
  }
  return checkedSize(width, rows.length);
}

function squareOf(count: number): Size {
  const side = Math.sqrt(count);
  if (!Number.isInteger(side)) {
    throw new NotationError(
      `${count} cells make no square board. Split the rows with /, or put the size first, like 3x2:`,
    );
  }
  return checkedSize(side, side);
}

function requireEachTileOnce(size: Size, cells: readonly number[]): void {
  const count = size.width * size.height;
  if (cells.length !== count) {
    throw new NotationError(`A ${named(size)} board has ${count} cells, not ${cells.length}.`);
  }
  const stray = cells.find((tile) => tile >= count);
  if (stray !== undefined) {
    throw new NotationError(
      `A ${named(size)} board has no tile ${stray}: its tiles are 1 to ${count - 1}.`,
    );
  }
  const doubled = cells.findIndex((_, tile) => cells.indexOf(tile) < cells.lastIndexOf(tile));
  if (doubled >= 0) {
    const missing = cells.findIndex((_, tile) => !cells.includes(tile));
    const name = (tile: number) => (tile === 0 ? "the gap" : `tile ${tile}`);
    throw new NotationError(
      `On this board ${name(doubled)} is doubled and ${name(missing)} is missing.`,
    );
  }
}
