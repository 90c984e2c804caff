import { expect, test } from "vitest";
import { formatClock, formatMoves, formatRate, formatTime, ordinal } from "./format";

test("a clock never rounds up or goes below zero", () => {
  const faces = [-5, 18_499, 59_999, 3_723_400].map((ms) => formatClock(ms));
  expect(faces).toEqual(["0:00.0", "0:18.4", "0:59.9", "1:02:03.4"]);
});

test("a time is cut to hundredths, and is in seconds until it reaches a minute", () => {
  expect(formatTime(419)).toBe("0.41 s");
  expect(formatTime(27_150)).toBe("27.15 s");
  expect(formatTime(10_000)).toBe("10.00 s");
  expect(formatTime(59_999)).toBe("59.99 s");
  expect(formatTime(65_300)).toBe("1:05.30");
});

test("a rate is zero before any time has passed", () => {
  expect([formatRate(61, 18_400), formatRate(1, 0)]).toEqual(["3.3", "0.0"]);
});

test("places and counts read as English", () => {
  const places = [1, 2, 3, 4, 11, 12, 21, 100].map(ordinal);
  expect(places.join(" ")).toBe("1st 2nd 3rd 4th 11th 12th 21st 100th");
  expect([formatMoves(1), formatMoves(1204)]).toEqual(["1 move", "1,204 moves"]);
});
