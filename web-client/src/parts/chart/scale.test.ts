import { expect, it } from "vitest";
import { CLOCK_AXIS, type Point, thinned, ticks } from "./scale";

it("puts ticks on round values", () => {
  expect(ticks(37, 4)).toEqual([0, 10, 20, 30]);
  expect(ticks(3, 6)).toEqual([0, 1, 2, 3]);
  expect(ticks(0, 4)).toEqual([0]);
});

it("puts a clock's ticks on round times", () => {
  expect(ticks(44_800, 5, CLOCK_AXIS.strides).map(CLOCK_AXIS.label).join()).toBe(
    "0 s,10 s,20 s,30 s,40 s",
  );
  expect(ticks(700_000, 3, CLOCK_AXIS.strides).map(CLOCK_AXIS.label).join()).toBe("0 s,5:00,10:00");
});

it("thins a long line, keeping its ends, its peaks and its order", () => {
  const pointAt = (x: number): Point => [x, { 777: 99, 5001: -99 }[x] ?? x % 3];
  const points = thinned(
    Array.from({ length: 10_000 }, (_, x) => pointAt(x)),
    100,
  );
  expect(points.length).toBeLessThanOrEqual(102);
  expect(points).toEqual(expect.arrayContaining([0, 777, 5001, 9999].map(pointAt)));
  expect(points).toEqual([...points].sort((a, b) => a[0] - b[0]));
});
