import { expect, test } from "vitest";
import { dayBefore, describeResult } from "./describe";

test.each([
  ["2027-01-01", "2026-12-31"],
  ["2028-03-01", "2028-02-29"],
  ["2026-03-30", "2026-03-29"],
])("the day before %s is %s", (date, before) => {
  expect(dayBefore(date)).toBe(before);
});

test("only a finish has a time", () => {
  expect(describeResult({ status: "finished", timeMs: 27_150 })).toBe("27.15 s");
  expect(describeResult({ status: "forfeit", timeMs: 27_150 })).toBe("Gave up");
  expect(describeResult({ status: "unfinished" })).toBe("Not finished");
});
