import { signal } from "@preact/signals";
import { expect, it, vi } from "vitest";
import { ApiError } from "../net/http";
import { parseBoard } from "../puzzle/notation";
import { Hints } from "./Hints";

function hinting(optimal = true) {
  const board = signal(parseBoard("1 2 3/4 5 6/0 7 8"));
  const solve = vi.fn(async () => ({ length: 2, optimal, steps: "LL" }));
  return { board, solve, hints: new Hints(board, solve) };
}

it("names the next step, and follows one answer for as long as the player does", async () => {
  const { board, solve, hints } = hinting();
  expect(await hints.ask()).toBe(true);
  expect(hints.shown.value).toEqual({
    text: "Slide 7 left. It can be solved in 2 moves.",
    tiles: [7],
  });

  board.value = parseBoard("1 2 3/4 5 6/7 0 8");
  expect(hints.shown.value).toBeUndefined();
  await hints.ask();
  expect(hints.shown.value?.tiles).toEqual([8]);
  expect(solve).toHaveBeenCalledTimes(1);

  board.value = parseBoard("1 2 3/0 5 6/4 7 8");
  await hints.ask();
  expect(solve).toHaveBeenCalledTimes(2);
});

it("does not pass off an unproven length as the least", async () => {
  const { hints } = hinting(false);
  await hints.ask();
  expect(hints.shown.value?.text).toContain("in at most 2 moves");
});

it("gives nothing away when the board moved on before the answer came", async () => {
  const { board, hints } = hinting();
  const asking = hints.ask();
  board.value = parseBoard("1 2 3/0 5 6/4 7 8");
  expect([await asking, hints.shown.value]).toEqual([false, undefined]);
});

it("says why there is no hint", async () => {
  const { solve, hints } = hinting();
  solve.mockRejectedValue(new ApiError("in_race", "That board is being raced."));
  expect(await hints.ask()).toBe(false);
  expect(hints.shown.value).toEqual({ text: "No hint. That board is being raced.", tiles: [] });
});
