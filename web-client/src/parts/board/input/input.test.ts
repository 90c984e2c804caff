import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { anySize } from "../../../model/puzzle/arbitraries";
import { boardOf, cellsApart, wonBoard } from "../../../model/puzzle/board";
import { parseBoard } from "../../../model/puzzle/notation";
import { advance, startOf } from "../../../model/puzzle/position";
import { Controls, type Refusal } from "./controls";
import { dragGap } from "./drag";
import { cellAt, cellsCrossed } from "./geometry";
import { NumberEntry } from "./numbers";
import { tappedCell } from "./tap";

/** Controls on a course of `boards`, and all that they played or refused. */
function playing(...boards: string[]) {
  let position = startOf(boards.map(parseBoard));
  const log: (string | Refusal)[] = [];
  const controls = new Controls({
    board: () => position.board,
    enabled: () => true,
    play(steps) {
      log.push(steps);
      position = advance(position, steps) ?? expect.unreachable(`${steps} is illegal`);
    },
    refuse: (refusal) => log.push(refusal),
  });
  return { controls, log };
}

test("a pointer's path skips no cell, however far it jumps", () => {
  const share = fc.double({ min: 0, max: 0.999, noNaN: true });
  fc.assert(
    fc.property(anySize, share, share, share, share, (size, a, b, c, d) => {
      const from = { x: a * size.width, y: b * size.height };
      const to = { x: c * size.width, y: d * size.height };
      const path = [cellAt(from, size), ...cellsCrossed(from, to, size)];
      expect(path.at(-1)).toBe(cellAt(to, size));
      expect(path.slice(1).every((cell, i) => cellsApart(size, cell, path[i] ?? 0) === 1)).toBe(
        true,
      );
    }),
  );
});

test("passing over a tile that cannot move is no illegal move, but sliding it is", () => {
  const { controls, log } = playing("0 1 2/3 4 5");
  controls.follow([4]);
  expect(log).toEqual([]);
  controls.slide(4);
  expect(log).toEqual([{ cell: 4 }]);
});

test("a drag that wins a board does not run on into the next", () => {
  const { controls, log } = playing("1 2 3/4 0 5", "1 2 0/4 5 3");
  const drag = dragGap(controls, { point: { x: 1.5, y: 1.5 }, cellPixels: 100 });
  drag.move({ x: 2.5, y: 1.5 });
  drag.move({ x: 2.5, y: 0.5 });
  drag.move({ x: 0.5, y: 0.5 });
  expect(log).toEqual(["L"]);
});

test("a near miss counts only where tiles are narrower than a finger", () => {
  const size = { width: 20, height: 20 };
  const board = boardOf(size, wonBoard(size).cells.toReversed());
  const point = { x: 7.5, y: 1.6 };
  expect(tappedCell(board, { point, cellPixels: 15 })).toBe(7);
  expect(tappedCell(board, { point, cellPixels: 60 })).toBe(27);
});

describe("typing numbers", () => {
  afterEach(() => vi.useRealTimers());

  function typing(digits: string) {
    vi.useFakeTimers();
    const { controls, log } = playing("0 1 7 12/2 3 4 5/6 8 9 10/11 13 14 15");
    const numbers = new NumberEntry(controls);
    for (const digit of digits) numbers.type(digit);
    return log;
  }

  test.each([
    ["7", ["LL"]],
    ["12", ["LLL"]],
    ["17", ["L", "L"]],
    ["07", ["LL"]],
    ["13", [{ cell: 13 }]],
  ])("%s acts at once", (digits, played) => {
    expect(typing(digits)).toEqual(played);
  });

  test("1 waits to see whether it begins a longer number", () => {
    const log = typing("1");
    expect(log).toEqual([]);
    vi.runAllTimers();
    expect(log).toEqual(["L"]);
  });
});
