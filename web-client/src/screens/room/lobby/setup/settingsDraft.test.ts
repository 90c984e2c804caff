import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, type Settings } from "../../../../model/net/wire";
import { changeBetween, type Draft, draftOf, withEdits } from "./settingsDraft";

const settings = { width: 4, height: 4, deal: "random", format: "single" } as Settings;

function edited(edits: Partial<Draft>, before = draftOf(settings, false)) {
  return changeBetween(before, { ...before, ...edits });
}

test("only what was changed is sent", () => {
  expect(edited({ width: 5, seed: " friday " })).toEqual({ change: { width: 5, seed: "friday" } });
});

test("a custom board is sent in its plain form, and overrules the size", () => {
  expect(edited({ deal: "custom", board: "[[1,2],[_,3]]", width: 9 })).toEqual({
    change: { deal: "custom", board: "1 2/0 3" },
  });
});

test("a scramble is for the size in the form", () => {
  expect(edited({ deal: "custom", board: "D R2 D L", width: 3, height: 3 })).toEqual({
    change: { deal: "custom", board: "2 0 3/1 4 5/7 8 6" },
  });
});

test.each(["", "1 2/3 0", "2 1/3 0"])("the board %j is refused by its field", (board) => {
  expect(edited({ deal: "custom", board })).toMatchObject({ error: { field: "board" } });
});

test("a password is kept unless it is replaced or turned off", () => {
  const locked = draftOf(settings, true);
  expect(edited({}, locked)).toEqual({ change: {} });
  expect(edited({ password: "new" }, locked)).toEqual({ change: { password: "new" } });
  expect(edited({ password: undefined }, locked)).toEqual({ change: { password: "" } });
});

test.each<[Partial<Draft>, Partial<Draft>, Partial<Draft>]>([
  [{}, { goal: "moves" }, { timeLimitSeconds: 180 }],
  [{ timeLimitSeconds: 60 }, { goal: "moves" }, { timeLimitSeconds: 60 }],
  [{ goal: "moves", timeLimitSeconds: 180 }, { goal: "time" }, { timeLimitSeconds: 0 }],
  [{ winsNeeded: 3 }, { series: "knockout" }, { winsNeeded: 1 }],
  [{ winsNeeded: 3 }, { teams: 2 }, { series: "points", winsNeeded: 1 }],
  [{ series: "points", teams: 2 }, { series: "average" }, { teams: 0 }],
  [{ series: "average", timeLimitSeconds: 60 }, { goal: "moves" }, { series: "points" }],
  [{ goal: "moves", timeLimitSeconds: 60 }, { series: "average" }, { goal: "time" }],
  [{ deal: "classic" }, { format: "relay" }, { deal: "random" }],
  [{ format: "relay" }, { deal: "custom" }, { format: "single" }],
  [{ deal: "custom" }, { width: 5 }, { deal: "random" }],
  [{ deal: "custom", board: "Scramble: D R3" }, { width: 5 }, { deal: "custom" }],
  [{ deal: "custom", board: "3x3: D R2" }, { width: 5 }, { deal: "random" }],
  [{ deal: "custom", board: "1x1: D" }, { width: 5 }, { deal: "random" }],
])("from %j, choosing %j also gives %j", (was, edits, mended) => {
  const before = { ...draftOf(DEFAULT_SETTINGS, false), ...was };
  expect(withEdits(before, edits)).toEqual({ ...before, ...edits, ...mended });
});
