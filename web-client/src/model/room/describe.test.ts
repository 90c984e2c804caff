import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, type MemberView } from "../net/wire";
import { describeSettings, describeWait } from "./describe";

test("a walk is told as a shuffle, since its solution may be shorter", () => {
  const settings = { ...DEFAULT_SETTINGS, deal: "walk", depth: 10 } as const;
  expect(describeSettings(settings)).toBe("4×4 board · shuffled by 10 moves");
});

test.each([
  [{ Ana: "late" }, "Waiting for friends to join"],
  [{ Ana: "late", Ben: "late" }, "The race starts when everyone is ready"],
  [{ Ana: "late", Ben: "ready" }, "Everyone is waiting for you"],
  [{ Ana: "ready", Ben: "late", Cy: "away" }, "Waiting for Ben"],
  [{ Ana: "ready", Ben: "ready", Cy: "away" }, "Waiting for Cy to come back"],
  [{ Ana: "late", Ben: "away" }, "Waiting for Ben to come back"],
])("%j is told to Ana as %j", (players, words) => {
  const members = Object.entries(players).map(
    ([id, is]) =>
      ({
        id,
        name: id,
        role: "player",
        ready: is === "ready",
        connected: is !== "away",
      }) as MemberView,
  );
  expect(describeWait(members, "Ana")).toBe(words);
});
