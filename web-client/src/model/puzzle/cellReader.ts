import { t } from "../../ui/i18n";
import { type Board, boardOf, MIN_SIDE, type Size, sameSize } from "./board";
import type { Labelled } from "./label";
import { checkedSize, writeSize } from "./sizeReader";
import { excerpt, NotationError } from "./text";

/** Korf's list has 4x4 boards, each after its number. */
const NUMBERED_CELLS = 17;

const NINE_DIGITS = /^[\d_.xX]{9}$/;
const BRACKETED_CELL = /\[ *([\w.]+) *]/g;
const BRACKETED_ROW = /\[([^[\]]*)]/g;
const CELL = /[^\s,;|/[\]]+/g;

/** Finds the rows and cells of a written board, which may yet be unsolvable. */
export function readCells({ body, size }: Labelled): Board {
  const rows = rowsOf(body)
    .map((row) => (row.match(CELL) ?? []).map(tileOf))
    .filter((row) => row.length > 0);
  const [first, second] = rows;
  if (!first) throw new NotationError(t("The board is empty. Write one like 1 2 3/4 5 6/7 0 8."));
  const [side = 0] = first;
  if (!size && first.length === 1 && side >= MIN_SIDE && second && second.length > 1) {
    return boardFrom(rows.slice(1), checkedSize(side, side));
  }
  return boardFrom(!second && first.length === NUMBERED_CELLS ? [first.slice(1)] : rows, size);
}

function boardFrom(rows: readonly number[][], stated: Size | undefined): Board {
  const tiles = rows.flat();
  const flat = rows.length === 1 || rows.length === tiles.length;
  const size = flat ? (stated ?? squareOf(tiles.length)) : sizeOf(rows);
  if (stated && !sameSize(stated, size)) {
    throw new NotationError(
      t("The board says {stated}, but its rows make it {size}.", {
        stated: writeSize(stated),
        size: writeSize(size),
      }),
    );
  }
  const gap = tiles.includes(0) ? 0 : size.width * size.height;
  const cells = tiles.map((tile) => (tile === gap ? 0 : tile));
  requireEachTileOnce(size, cells);
  return boardOf(size, cells);
}

/** Brackets around rows outrank line ends, which a pretty-printer may have put anywhere. */
function rowsOf(text: string): string[] {
  if (NINE_DIGITS.test(text.trim())) return [[...text].join(" ")];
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
    t('The board holds "{text}", which is not a tile. Use numbers, and 0 for the gap.', {
      text: excerpt(cell),
    }),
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
    const row = i + 1;
    throw new NotationError(
      length < width
        ? t("Row {row} of the board is short: it has {length, number} of {width, number} cells.", {
            row,
            length,
            width,
          })
        : t("Row {row} of the board is long: it has {length, number} of {width, number} cells.", {
            row,
            length,
            width,
          }),
    );
  }
  return checkedSize(width, rows.length);
}

function squareOf(count: number): Size {
  const side = Math.sqrt(count);
  if (!Number.isInteger(side)) {
    throw new NotationError(
      t(
        "{count, plural, one {# cell makes} other {# cells make}} no square board. Split the rows with /, or put the size first, like 3x2:",
        { count },
      ),
    );
  }
  return checkedSize(side, side);
}

function requireEachTileOnce(size: Size, cells: readonly number[]): void {
  const count = size.width * size.height;
  if (cells.length !== count) {
    throw new NotationError(
      t("A {size} board has {count, plural, one {# cell} other {# cells}}, not {given, number}.", {
        size: writeSize(size),
        count,
        given: cells.length,
      }),
    );
  }
  const stray = cells.find((tile) => tile >= count);
  if (stray !== undefined) {
    throw new NotationError(
      t("A {size} board has no tile {stray}: its tiles are 1 to {last}.", {
        size: writeSize(size),
        stray,
        last: count - 1,
      }),
    );
  }
  const doubled = cells.findIndex((_, tile) => cells.indexOf(tile) < cells.lastIndexOf(tile));
  if (doubled < 0) return;
  const missing = cells.findIndex((_, tile) => !cells.includes(tile));
  throw new NotationError(doubledAndMissing(doubled, missing));
}

function doubledAndMissing(doubled: number, missing: number): string {
  if (doubled === 0)
    return t("On this board the gap is doubled and tile {missing} is missing.", { missing });
  if (missing === 0)
    return t("On this board tile {doubled} is doubled and the gap is missing.", { doubled });
  return t("On this board tile {doubled} is doubled and tile {missing} is missing.", {
    doubled,
    missing,
  });
}
