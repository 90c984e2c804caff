import fc from "fast-check";
import { expect, test } from "vitest";
import { anyBoard, anySize, anyStep, wander } from "../../../model/puzzle/arbitraries";
import { parseBoard } from "../../../model/puzzle/notation";
import { fitBoard } from "./layout";
import { Motion } from "./motion";

test("the first frame after a step already shows the tile on its way", () => {
  const motion = new Motion(parseBoard("1 2/0 3"));
  motion.follow(parseBoard("1 2/3 0"), 110);
  motion.advance(5000);
  expect(motion.slides.get(3)?.x).toBeLessThan(0.7);
  motion.advance(5110);
  expect(motion.slides.size).toBe(0);
});

test("with animation off, or after a jump, tiles are at once where they belong", () => {
  const motion = new Motion(parseBoard("1 2 3 4/5 6 0 7"));
  motion.follow(parseBoard("1 2 3 4/5 6 7 0"), 0);
  expect(motion.slides.size).toBe(0);
  motion.follow(parseBoard("4 2 3 1/6 5 7 0"), 110);
  expect(motion.slides.size).toBe(0);
  expect([...motion.stale].sort()).toEqual([0, 3, 4, 5, 6, 7]);
});

test("every cell that a sliding tile touches, or touched a frame ago, is drawn again", () => {
  const frames = fc.array(fc.array(anyStep, { maxLength: 4 }), { minLength: 5, maxLength: 30 });
  fc.assert(
    fc.property(anyBoard, frames, (start, frames) => {
      const motion = new Motion(start);
      const touched = () =>
        [...motion.slides.values()].flatMap(({ x, y }) =>
          [Math.floor(y), Math.ceil(y)].flatMap((row) =>
            [Math.floor(x), Math.ceil(x)].map((column) => row * start.width + column),
          ),
        );
      for (const [frame, steps] of frames.entries()) {
        const before = touched();
        for (const board of wander(motion.board, steps).boards) motion.follow(board, 110);
        motion.advance(frame * 16);
        expect([...before, ...touched()].filter((cell) => !motion.stale.has(cell))).toEqual([]);
        motion.stale.clear();
      }
    }),
  );
});

test("a board fills its room one way, and never overflows it", () => {
  const length = fc.double({ min: 30, max: 4000, noNaN: true });
  fc.assert(
    fc.property(anySize, length, length, (size, roomWidth, roomHeight) => {
      const { width, height, rim } = fitBoard(size, roomWidth, roomHeight);
      const spare = Math.min(roomWidth - width, roomHeight - height) - 2 * rim;
      return spare >= 0 && spare < 1;
    }),
  );
});
