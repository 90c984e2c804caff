import { expect, it } from "vitest";
import { aSolve } from "./fixtures/solves";
import { bestsOf, byPuzzle, figuresOf, isNewBest } from "./statistics";

const timed = (...seconds: number[]) => seconds.map((s, i) => aSolve(i, { timeMs: s * 1000 }));

it("tells the current figure from the best", () => {
  expect(figuresOf(timed(10, 11, 12, 13, 14, 30)).slice(0, 3)).toEqual([
    { size: 1, current: 30_000, best: 10_000 },
    { size: 5, current: 13_000, best: 12_000 },
    { size: 12, current: undefined, best: undefined },
  ]);
});

it.each([{ hinted: true }, { retried: true }, { deal: "custom" as const }])(
  "a solve with %o counts for no best and no average",
  (aid) => {
    const fair = timed(10, 11, 12, 13, 14);
    const aided = aSolve(9, { timeMs: 1, steps: 1, ...aid });
    expect(figuresOf([...fair, aided])).toEqual(figuresOf(fair));
    expect(bestsOf([...fair, aided])).toEqual({ timeMs: 10_000, steps: 100, tps: 10 });
    expect(isNewBest(aided, [...fair, aided])).toBe(false);
  },
);

it("does not take an abandoned solve for the one with fewest steps", () => {
  expect(bestsOf([aSolve(0), aSolve(1, { timeMs: null, steps: 2 })]).steps).toBe(100);
});

it("calls a solve a new best only when it beats another", () => {
  const [slow, quick] = [aSolve(0), aSolve(1, { timeMs: 9000 })];
  expect(isNewBest(quick, [slow, quick])).toBe(true);
  expect(isNewBest(slow, [slow, quick])).toBe(false);
  expect(isNewBest(slow, [slow])).toBe(false);
});

it("keeps sizes, formats and deals apart", () => {
  const groups = byPuzzle([
    aSolve(0, { width: 10, height: 10 }),
    aSolve(1),
    aSolve(2, { format: "marathon", boards: 5 }),
    aSolve(3, { width: 3, height: 3, deal: "walk", depth: 8 }),
    aSolve(4),
  ]);
  expect([...groups].map(([name, solves]) => `${name}: ${solves.length}`)).toEqual([
    "3×3, depth 8: 1",
    "4×4: 2",
    "4×4 marathon of 5: 1",
    "10×10: 1",
  ]);
});

it("keeps fewest moves and blind apart, and ranks fewest moves by the count", () => {
  const quick = aSolve(0, { goal: "moves", timeMs: 1_000, steps: 60 });
  const short = aSolve(1, { goal: "moves", timeMs: 90_000, steps: 52 });
  const names = byPuzzle([aSolve(2), quick, short, aSolve(3, { blind: true })]).keys();
  expect([...names]).toEqual(["4×4", "4×4, blind", "4×4, fewest moves"]);
  expect(isNewBest(short, [quick, short])).toBe(true);
  expect(figuresOf([quick, short])[0]).toEqual({ size: 1, current: 52, best: 52 });
});
