import { afterAll, afterEach, expect, test, vi } from "vitest";
import { parseBoard } from "../../model/puzzle/notation";
import { startOf } from "../../model/puzzle/position";
import { Playout } from "./playout";

const start = startOf([parseBoard("0 2 1/4 3 5")]);

vi.useFakeTimers();
vi.stubGlobal("requestAnimationFrame", (run: FrameRequestCallback) =>
  setTimeout(() => run(performance.now()), 16),
);
afterEach(() => vi.runAllTimers());
afterAll(() => vi.useRealTimers());

/** The steps shown so far, after each of the next frames. */
function watch(playout: Playout, frames: number): number[] {
  return Array.from({ length: frames }, () => {
    vi.advanceTimersByTime(16);
    return playout.position.value.seq;
  });
}

test("a lone step shows in the next frame", () => {
  const playout = new Playout(start);
  playout.push("L");
  expect(watch(playout, 1)).toEqual([1]);
});

test("a batch is spread over the frames that follow", () => {
  const playout = new Playout(start);
  playout.push("LRLR");
  expect(watch(playout, 5)).toEqual([1, 2, 3, 4, 4]);
});

test("a fast stream moves in every frame, and does not fall behind", () => {
  const playout = new Playout(start);
  const shown = Array.from({ length: 20 }, () => {
    playout.push("LRLRLR");
    return watch(playout, 3);
  }).flat();
  expect(new Set(shown).size).toBe(shown.length);
  expect(shown.at(-1)).toBeGreaterThanOrEqual(120 - 6);
  expect(watch(playout, 2).at(-1)).toBe(120);
});

test("a tab that gets no frames keeps no long backlog", () => {
  const playout = new Playout(start);
  for (let batch = 0; batch < 1000; batch++) playout.push("LR");
  expect(playout.position.value.seq).toBeGreaterThanOrEqual(1800);
});

test("a jump forgets the steps not yet shown", () => {
  const playout = new Playout(start);
  playout.push("LRLR");
  watch(playout, 1);
  playout.jump(start);
  expect(watch(playout, 6)).toEqual([0, 0, 0, 0, 0, 0]);
});
