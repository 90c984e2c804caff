import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, anyStep } from "./arbitraries";
import {
  after,
  afterAll,
  type Board,
  boardOf,
  cellsApart,
  columnOf,
  distance,
  isSolvable,
  isWon,
  rowOf,
  stepsToSlide,
  tileMovedBy,
  wonBoard,
} from "./board";
import { countSlides, reverse, STEPS } from "./step";

test("a step moves one tile to the next cell, never around an edge, and its reverse undoes it", () => {
  fc.assert(
    fc.property(anyBoard, anyStep, (board, step) => {
      const next = after(board, step);
      fc.pre(next !== undefined);
      expect(cellsApart(board, board.gap, next.gap)).toBe(1);
      expect(next.cells[board.gap]).toBe(tileMovedBy(board, step));
      expect(Math.abs(distance(next) - distance(board))).toBe(1);
      expect(after(next, reverse(step))).toEqual(board);
    }),
  );
});

test("sliding at a cell brings the gap there, if and only if they are in line", () => {
  fc.assert(
    fc.property(anyBoard, fc.nat(), (board, pick) => {
      const cell = pick % board.cells.length;
      const inLine = [rowOf, columnOf].some((line) => line(board, cell) === line(board, board.gap));
      expect(afterAll(board, stepsToSlide(board, cell))?.gap).toBe(inLine ? cell : board.gap);
    }),
  );
});

test.each([
  { width: 2, height: 2 },
  { width: 3, height: 2 },
  { width: 2, height: 3 },
])("the parity rule agrees with a full search at $width by $height", (size) => {
  const reached = new Map<string, Board>([[wonBoard(size).cells.join(), wonBoard(size)]]);
  for (const board of reached.values()) {
    for (const next of STEPS.map((step) => after(board, step))) {
      if (next) reached.set(next.cells.join(), next);
    }
  }
  for (const cells of orders(wonBoard(size).cells)) {
    const board = boardOf(size, cells);
    expect(isSolvable(board)).toBe(reached.has(cells.join()));
    expect(isWon(board)).toBe(distance(board) === 0);
  }
});

test("a run of equal steps is one slide", () => {
  expect(["", "L", "LLL", "LLUUL"].map(countSlides)).toEqual([0, 1, 1, 3]);
});

function orders(tiles: readonly number[]): number[][] {
  if (tiles.length === 0) return [[]];
  return tiles.flatMap((tile, i) => orders(tiles.toSpliced(i, 1)).map((rest) => [tile, ...rest]));
}
