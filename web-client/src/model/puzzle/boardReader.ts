import { t } from "../../ui/i18n";
import { type Board, boardOf, cellsApart, isSolvable, type Size } from "./board";
import { readCells } from "./cellReader";
import { splitLabel } from "./label";
import { readScramble } from "./scramble";
import { looksLikeSteps } from "./stepReader";
import { NotationError } from "./text";

const MAX_LENGTH = 16 * 1024;

/** A solvable board, in any of the usual spellings or as a scramble. It may be won already. */
export function readBoard(written: string, scrambleSize: Size = { width: 4, height: 4 }): Board {
  if (written.length > MAX_LENGTH) throw new NotationError(t("This is too long to be a board."));
  const text = splitLabel(written);
  if (looksLikeSteps(text.body)) return readScramble(text.body, text.size ?? scrambleSize);
  const board = readCells(text);
  if (isSolvable(board)) return board;
  const { first, second } = bestSwap(board);
  const sentences = [
    t("This board is unsolvable. Swap tiles {first} and {second} to mend it.", { first, second }),
  ];
  if (isSolvable(turned(board)))
    sentences.push(
      t({
        message: "It would be solvable if the goal had the gap first.",
        comment:
          "Follows “This board is unsolvable…”. The goal is the solved board; some books put its gap at the top left.",
      }),
    );
  throw new NotationError(sentences.join(" "));
}

/** Half round and numbered from the other end, which takes a goal with the gap first to ours. */
function turned(board: Board): Board {
  const count = board.cells.length;
  return boardOf(board, board.cells.map((tile) => (count - tile) % count).reverse());
}

/** Any two tiles would do. The pair that brings the board nearest to won is the likeliest slip. */
function bestSwap(board: Board): { first: number; second: number } {
  const tiles = [...board.cells.entries()].filter(([, tile]) => tile !== 0);
  const fromHome = (cell: number, tile: number) => cellsApart(board, cell, tile - 1);
  let best = { change: Infinity, first: 0, second: 0 };
  for (const [i, [a, first]] of tiles.entries()) {
    for (const [b, second] of tiles.slice(i + 1)) {
      const before = fromHome(a, first) + fromHome(b, second);
      const change = fromHome(b, first) + fromHome(a, second) - before;
      if (change < best.change) best = { change, first, second };
    }
  }
  return best;
}
