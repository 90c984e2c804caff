import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ABANDONED, bestOf, currentAverage, rollingAverages } from "./averages";

describe("an average", () => {
  it("of five drops the best and the worst", () => {
    expect(
      currentAverage(
        [99, 10, 1, 20, 60, 30].map((s) => s * 1000),
        5,
      ),
    ).toBe(20_000);
  });

  it("waits for enough solves", () => {
    expect(currentAverage([1, 2, 3, 4], 5)).toBeUndefined();
  });

  it.each([
    [5, 1],
    [12, 1],
    [50, 3],
    [100, 5],
  ])("of %i survives %i abandoned solves and no more", (size, allowed) => {
    const run = (lost: number) =>
      Array.from({ length: size }, (_, i) => (i < lost ? ABANDONED : 700));
    expect(currentAverage(run(allowed), size)).toBe(700);
    expect(currentAverage(run(allowed + 1), size)).toBe(ABANDONED);
  });

  it("rolls to the same figures as sorting each run afresh", () => {
    const time = fc.oneof({ weight: 9, arbitrary: fc.nat(20) }, fc.constant(ABANDONED));
    const afresh = (run: number[]) => {
      const kept = run.sort((a, b) => (a < b ? -1 : 1)).slice(1, -1);
      return Math.round(kept.reduce((a, b) => a + b) / kept.length);
    };
    fc.assert(
      fc.property(fc.array(time, { maxLength: 60, size: "max" }), (times) => {
        const runs = times.slice(11).map((_, i) => times.slice(i, i + 12));
        expect(rollingAverages(times, 12)).toEqual(runs.map(afresh));
      }),
      { seed: 15 },
    );
  });
});

it("an abandoned solve is never a best", () => {
  expect(bestOf([ABANDONED, 9, 4])).toBe(4);
  expect(bestOf([ABANDONED])).toBeUndefined();
});
