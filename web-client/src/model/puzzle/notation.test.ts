import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard } from "./arbitraries";
import { boardOf, isSolvable, swapCells } from "./board";
import { readBoard } from "./boardReader";
import { parseBoard, writeBoard } from "./notation";
import { readSeed } from "./seedReader";
import { readSize } from "./sizeReader";
import { readSteps } from "./stepReader";
import { NotationError } from "./text";

test("any board is read back from any mix of spellings", () => {
  const between = fc.constantFrom(" ", "\t", ", ", ";", " | ", "\u00a0");
  const rowEnd = fc.constantFrom("/", "\n", "\r\n", "\r", "], [");
  const gap = fc.constantFrom("0", "00", "_", ".", "x", "０");
  fc.assert(
    fc.property(anyBoard, between, rowEnd, gap, (board, between, rowEnd, gap) => {
      const written = writeBoard(board);
      const spelled = written
        .replace(/\b0\b/, gap)
        .replaceAll(" ", between)
        .replaceAll("/", rowEnd);
      expect(readBoard(`\ufeff[[${spelled}]]\n`)).toEqual(board);
      expect(parseBoard(written)).toEqual(board);
    }),
  );
});

test("the swap that is offered for an unsolvable board mends it", () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const cells = [...board.cells];
      swapCells(cells, cells.indexOf(1), cells.indexOf(2));
      const message = refusalOf(() => readBoard(writeBoard(boardOf(board, cells))));
      const [a = 0, b = 0] = message?.match(/\d+/g)?.map(Number) ?? [];
      swapCells(cells, cells.indexOf(a), cells.indexOf(b));
      expect(isSolvable(boardOf(board, cells))).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test("any text gives a value or a printable refusal", () => {
  const nearMiss = fc.string({ unit: fc.constantFrom(..."0123 /[],x:\nRuA_"), maxLength: 24 });
  fc.assert(
    fc.property(fc.oneof(nearMiss, fc.string({ unit: "binary" })), (text) => {
      for (const read of [readBoard, readSteps, readSize, readSeed]) {
        const unisolated = refusalOf(() => read(text))?.replace(/\u2068(.*)\u2069/u, "$1");
        expect(unisolated ?? "").not.toMatch(/\p{C}/u);
      }
    }),
    { numRuns: 1000 },
  );
});

test("a size is its width and height, or one side of a square", () => {
  expect(readSize(" 5 × 3 ")).toEqual({ width: 5, height: 3 });
  expect(readSize("４")).toEqual({ width: 4, height: 4 });
  expect(() => readSize("21x2")).toThrow("Each side of a board is 2 to 20 cells, not 21x2.");
  expect(() => readSize("big")).toThrow('"big" is not a size.');
});

test("a seed is trimmed and normalised, and holds 1 to 64 whole characters", () => {
  expect(readSeed(" cafe\u0301\n")).toBe("caf\u00e9");
  expect(readSeed("😀".repeat(64))).toHaveLength(128);
  for (const bad of [" ", "a".repeat(65), "\ud83d"]) expect(() => readSeed(bad)).toThrow("1 to 64");
});

function refusalOf(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof NotationError) return error.message;
    throw error;
  }
}
