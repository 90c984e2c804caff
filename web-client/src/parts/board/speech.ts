import { type Labels, labelOf } from "../../model/preferences/labels";
import type { Preferences } from "../../model/preferences/schema";
import { type Board, columnOf, isWon, rowOf } from "../../model/puzzle/board";
import { DIRECTION_WORDS, isStep } from "../../model/puzzle/step";
import { commaList } from "../../ui/format";
import type { Refusal } from "./input/controls";

const KEY_HELP = {
  tile: "Arrow keys slide a tile into the gap.",
  gap: "Arrow keys move the gap.",
  cursor: "Arrow keys move from tile to tile, and Space slides the one you are on.",
};

export function describeControls(keysMove: Preferences["keysMove"]): string {
  return `${KEY_HELP[keysMove]} Or type a tile's number. Put the tiles in order, with the gap last.`;
}

/** What a run of `steps`, which led to `board`, did: "7 left. Gap at row 2, column 3." */
export function describeSlide(board: Board, steps: string, labels: Labels): string {
  const [step = ""] = steps;
  if (isWon(board) || !isStep(step)) return "Solved.";
  const stride = { U: -board.width, D: board.width, L: -1, R: 1 }[step];
  const tiles = [...steps].map((_, i) =>
    labelOf(board.cells[board.gap + stride * (i + 1)] ?? 0, labels),
  );
  const gap = `row ${rowOf(board, board.gap) + 1}, column ${columnOf(board, board.gap) + 1}`;
  return `${commaList(tiles)} ${DIRECTION_WORDS[step]}. Gap at ${gap}.`;
}

export function describeRefusal(board: Board, refusal: Refusal, labels: Labels): string {
  if ("step" in refusal) return `No tile can slide ${DIRECTION_WORDS[refusal.step]}.`;
  return `${labelOf(board.cells[refusal.cell] ?? 0, labels)} is not in line with the gap.`;
}
