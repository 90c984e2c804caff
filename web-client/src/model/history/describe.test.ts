import { expect, it } from "vitest";
import { outcomeOf, tableTime } from "./describe";
import { aSolve } from "./fixtures/solves";
import { bestsOf } from "./statistics";

it("keeps a table's times to seven characters", () => {
  const times = [27_140, 599_990, 754_000, 3_723_000].map(tableTime);
  expect(times).toEqual(["27.14", "9:59.99", "12:34", "1:02:03"]);
});

it("gives a solve of one move no time, and no best", () => {
  const instant = aSolve(0, { timeMs: 0, steps: 1 });
  expect(outcomeOf(instant)).toBe("Too short to time");
  expect(bestsOf([instant, aSolve(1)]).timeMs).toBe(20_000);
});
