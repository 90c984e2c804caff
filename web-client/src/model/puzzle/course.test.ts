import fc from "fast-check";
import { expect, test } from "vitest";
import { anySize } from "./arbitraries";
import { isSolvable, isWon } from "./board";
import { dealCourse } from "./course";
import { type Deal, dealBoard, drawSeed } from "./deal";
import { parseBoard, writeBoard } from "./notation";
import { advance, distanceLeft, shareDone, startOf } from "./position";
import { readSeed } from "./seedReader";

const random: Deal = { kind: "random" };
const start = startOf(["1 2/0 3", "0 1/3 2"].map(parseBoard));

test("every deal is solvable and not yet won", () => {
  const anyDeal = fc.oneof(
    fc.constantFrom<Deal>(random, { kind: "classic" }),
    fc.integer({ min: 1, max: 60 }).map((depth): Deal => ({ kind: "walk", depth })),
  );
  fc.assert(
    fc.property(anyDeal, anySize, fc.string(), (deal, size, seed) => {
      const board = dealBoard(deal, size, seed);
      return isSolvable(board) && !isWon(board);
    }),
  );
});

test("a drawn seed is a valid one, and new each time", () => {
  const seed = drawSeed();
  expect(readSeed(seed)).toBe(seed);
  expect(drawSeed()).not.toBe(seed);
});

test("a marathon deals each stage of its seed", () => {
  const size = { width: 4, height: 4 };
  expect(dealCourse(random, size, { kind: "marathon", count: 3 }, "friday")).toEqual(
    [0, 1, 2].map((stage) => dealBoard(random, size, "friday", stage)),
  );
});

test("a relay shrinks both sides, never below 2", () => {
  const course = dealCourse(random, { width: 5, height: 3 }, { kind: "relay" }, "friday");
  expect(course.map(({ width, height }) => `${width}x${height}`).join()).toBe("5x3,4x2,3x2,2x2");
});

test("the step after a win plays on the next board", () => {
  const position = advance(start, "LL");
  expect(position).toMatchObject({ stage: 1, seq: 2, finished: false });
  expect(position && writeBoard(position.board)).toBe("1 0/3 2");
});

test("steps after the last win are dropped", () => {
  expect(advance(start, "LLUDDD")).toMatchObject({ stage: 1, seq: 3, finished: true });
});

test("one illegal step refuses them all", () => {
  expect(advance(start, "LR")).toBeUndefined();
});

test("progress counts the boards still to come, and is never negative", () => {
  const positions = ["D", "", "L", "LLU"].map((steps) => advance(start, steps) ?? start);
  expect(positions.map(distanceLeft)).toEqual([4, 3, 2, 0]);
  expect(positions.map(shareDone)).toEqual([0, 0, expect.closeTo(1 / 3), 1]);
});
