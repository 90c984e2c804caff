import { describe, expect, it } from "vitest";
import { toJson } from "../exporting";
import { aSolve } from "../fixtures/solves";
import versionOne from "../fixtures/version-1.json";
import versionTwo from "../fixtures/version-2.json";
import { parseHistory } from "./readHistory";

const solvesIn = (text: string) => parseHistory(text, "history.json").solves;

const withSecond = (changes: object) => toJson([aSolve(0), { ...aSolve(1), ...changes }]);

describe("an import reads", () => {
  const solves = [aSolve(0, { seed: "café" }), aSolve(1, { timeMs: null })];

  it("a file of version 1", () => {
    expect(solvesIn(JSON.stringify(versionOne))).toEqual(versionOne.solves);
  });

  it("a file of version 2, which is written only for fewest moves or blind", () => {
    const read = solvesIn(JSON.stringify(versionTwo));
    expect(read).toEqual(versionTwo.solves);
    expect(JSON.parse(toJson(read))).toEqual(versionTwo);
    expect(JSON.parse(toJson(solves)).version).toBe(1);
  });

  it("what was exported, even nothing", () => {
    expect(solvesIn(toJson(solves))).toEqual(solves);
    expect(solvesIn(toJson([]))).toEqual([]);
  });

  it("other zones, nulls for absent fields, and fields it does not know", () => {
    const text = withSecond({ at: "2027-01-08T20:01:00+01:00", depth: null, note: "lucky" });
    expect(solvesIn(text)).toEqual([aSolve(0), aSolve(1)]);
  });
});

it.each([
  ["Dear diary", "neither JSON nor CSV"],
  ["", "The file is empty."],
  [toJson([aSolve(0)]).slice(0, 80), "cut short"],
  ["[]", "no list of “solves”"],
  ['{"version":1,"players":[]}', "the record of a race"],
  ['{"version":3}', "version 3, from a newer"],
  ['{"solves":[]}', "“version” should be the number 1"],
  ['{"version":1,"solves":[7]}', "Solve 1 should be a set of fields in braces."],
  [withSecond({ kind: "Race" }), `"Race" as its “kind”. It should be one of practice, race.`],
  [withSecond({ timeMs: undefined }), "Solve 2 has no “timeMs”."],
  [withSecond({ timeMs: -5 }), "Solve 2 has -5 as its “timeMs”. It should be a whole number"],
  [withSecond({ width: "4" }), `"4" as its “width”. It should be a whole number from 2 to 20.`],
  [withSecond({ at: "01/02/2027" }), "a date and time with its zone"],
  [withSecond({ deal: "walk" }), "Solve 2 has no “depth”."],
])("refusal %# names its cause", (text, cause) => {
  expect(() => solvesIn(text)).toThrow(cause);
});
