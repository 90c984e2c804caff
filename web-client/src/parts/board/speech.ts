import { type KeyBindings, keyFor } from "../../model/preferences/keyBindings";
import { type Labels, labelOf } from "../../model/preferences/labels";
import type { Preferences } from "../../model/preferences/schema";
import { type Board, columnOf, isWon, rowOf } from "../../model/puzzle/board";
import { DIRECTION_WORDS, isStep, STEPS } from "../../model/puzzle/step";
import { commaList } from "../../ui/format";
import type { Refusal } from "./input/controls";

export function describeControls(keysMove: Preferences["keysMove"], keys: KeyBindings): string {
  const names = STEPS.flatMap((step) => keyFor(keys, step) ?? []);
  const arrows = names.every((name) => name.startsWith("Arrow"));
  const directions = arrows ? "Arrow keys" : `The keys ${commaList(names)}`;
  const help = {
    tile: "slide a tile into the gap",
    gap: "move the gap",
    cursor: `move from tile to tile, and ${keyFor(keys, "slide") ?? "a click"} slides the one you are on`,
  };
  return `${directions} ${help[keysMove]}. Or type a tile's number. Put the tiles in order, with the gap last.`;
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
