import { expect, test } from "vitest";
import type { Outcome } from "../net/racer";
import { DEFAULT_SETTINGS, type MemberView } from "../net/wire";
import { placedByCredit, uncreditedMs } from "./lag";

test("only the part of a ping that is past the credit costs time", () => {
  const costs = [undefined, 400, 620].map((pingMs) =>
    uncreditedMs({ pingMs } as MemberView, DEFAULT_SETTINGS),
  );
  expect(costs).toEqual([0, 0, 220]);
});

test("a credit is singled out only where it changed a place", () => {
  const rows = [
    { timeMs: 1_000, lagMs: 300 },
    { timeMs: 2_000, lagMs: 200 },
    { timeMs: 2_100 },
    { timeMs: 3_000, lagMs: 400 },
    { lagMs: 5 },
  ] as Outcome[];
  expect(placedByCredit(rows)).toEqual([rows[1]]);
});
