import { type Board, boardOf, cellsApart, isSolvable, type Size } from "./board";
import { checkedSize, readAnyBoard } from "./boardReader";
import { readSteps } from "./stepReader";
import { NotationError, plain, quote } from "./text";

export { NotationError, readSteps };

const MAX_SEED_LENGTH = 64;

export function writeBoard({ width, height, cells }: Board): string {
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return rows.map((row) => row.join(" ")).join("/");
}

/** Undoes `writeBoard`, with no checks: for what the server sends. */
export function parseBoard(text: string): Board {
  const height = text.split("/").length;
  const cells = text.split(/[ /]/).map(Number);
  return boardOf({ width: cells.length / height, height }, cells);
}

/** A solvable board, in any of the usual spellings. It may be won already. */
export function readBoard(text: string): Board {
  const board = readAnyBoard(text);
  if (!isSolvable(board)) {
    throw new NotationError(`This board is unsolvable. Swap tiles ${bestSwap(board)} to mend it.`);
  }
  return board;
}

/** Reads "5x3", width first, or "4" for a square. */
export function readSize(text: string): Size {
  const [, width, height] = /^(\d{1,4})(?: *[xX×] *(\d{1,4}))?$/.exec(plain(text).trim()) ?? [];
  if (!width) throw new NotationError(`${quote(text)} is not a size. Write one like 4x4.`);
  return checkedSize(Number(width), Number(height ?? width));
}

export function readSeed(text: string): string {
  const seed = text.trim().normalize("NFC");
  if (seed === "" || [...seed].length > MAX_SEED_LENGTH || /\p{Surrogate}/u.test(seed)) {
    throw new NotationError("A seed is 1 to 64 characters.");
  }
  return seed;
}

/** Any two tiles would do. The pair that brings the board nearest to won is the likeliest slip. */
function bestSwap(board: Board): string {
  const tiles = [...board.cells.entries()].filter(([, tile]) => tile !== 0);
  const fromHome = (cell: number, tile: number) => cellsApart(board, cell, tile - 1);
  let best = { change: Infinity, pair: "" };
  for (const [i, [a, first]] of tiles.entries()) {
    for (const [b, second] of tiles.slice(i + 1)) {
      const before = fromHome(a, first) + fromHome(b, second);
      const change = fromHome(b, first) + fromHome(a, second) - before;
      if (change < best.change) best = { change, pair: `${first} and ${second}` };
    }
  }
  return best.pair;
}
