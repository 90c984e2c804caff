import { expect, test } from "vitest";
import { parseBoard, writeBoard } from "../../model/puzzle/notation";
import { startOf } from "../../model/puzzle/position";
import { readPasted } from "./pasted";

const board = parseBoard("1 2 3/4 0 6/7 5 8");

function meanings(text: string) {
  const { setup, solution } = readPasted(text, board, startOf([board]));
  return {
    board: setup?.deal.kind === "custom" ? writeBoard(setup.deal.board) : undefined,
    solution,
  };
}

test.each([
  ["Scramble: 123405786", { board: "1 2 3/4 0 5/7 8 6" }],
  ["D R2 D L", { board: "2 0 3/1 4 5/7 8 6" }],
  ["2x3: D2", { board: "1 0/3 2/5 4" }],
  ["Solution: ↑ ←", { solution: "UL" }],
  ["L U", { board: "1 2 3/4 0 6/7 5 8", solution: "LU" }],
  ["D L", { solution: "DL" }],
])("%s means all that it can, but steps that win are a solution", (text, meant) => {
  expect(meanings(text)).toEqual(meant);
});

test("steps that are neither are refused as both", () => {
  expect(() => meanings("R3")).toThrow(/Move 2 .* Step 3 of the scramble/);
});
