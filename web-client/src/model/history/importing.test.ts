import { describe, expect, it } from "vitest";
import { toCsv, toJson } from "./exporting";
import { aSolve } from "./fixtures/solves";
import versionOne from "./fixtures/version-1.json";
import { readHistory } from "./importing";

const read = (...parts: BlobPart[]) => readHistory(new Blob(parts));
const withSecond = (changes: object) => toJson([aSolve(0), { ...aSolve(1), ...changes }]);

describe("an import reads", () => {
  const solves = [aSolve(0, { seed: "café" }), aSolve(1, { timeMs: null })];

  it("a file of version 1", async () => {
    expect(await read(JSON.stringify(versionOne))).toEqual(versionOne.solves);
  });

  it("what was exported, even nothing", async () => {
    expect(await read(toJson(solves))).toEqual(solves);
    expect(await read(toJson([]))).toEqual([]);
  });

  it("a file saved again on Windows", async () => {
    const text = `\uFEFF${toJson(solves).replaceAll("\n", "\r\n")}`;
    expect(await read(text)).toEqual(solves);
    expect(await read(Uint16Array.from(text, (unit) => unit.charCodeAt(0)))).toEqual(solves);
  });

  it("other zones, nulls for absent fields, and fields it does not know", async () => {
    const text = withSecond({ at: "2027-01-08T20:01:00+01:00", depth: null, note: "lucky" });
    expect(await read(text)).toEqual([aSolve(0), aSolve(1)]);
  });
});

it.each([
  ["", "The file is empty."],
  [toJson([aSolve(0)]).slice(0, 80), "cut short"],
  [toCsv([aSolve(0)]), "This is the CSV export."],
  ["null", "no list of “solves”"],
  ['{"version":1,"players":[]}', "the record of a race"],
  ['{"version":2}', "version 2, from a newer"],
  ['{"solves":[]}', "“version” should be the number 1"],
  ['{"version":1,"solves":[7]}', "Solve 1 should be a set of fields in braces."],
  [withSecond({ kind: "Race" }), `"Race" as its “kind”, which should be practice or race.`],
  [withSecond({ timeMs: undefined }), "Solve 2 has no “timeMs”."],
  [withSecond({ timeMs: -5 }), "Solve 2 has -5 as its “timeMs”, which should be a whole number"],
  [withSecond({ width: "4" }), `"4" as its “width”, which should be a whole number from 2 to 20.`],
  [withSecond({ at: "01/02/2027" }), "a date and time with its zone"],
  [withSecond({ deal: "walk" }), "Solve 2 should be given the depth of its walk."],
])("refusal %# names its cause", async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

it("refuses text in a legacy code page rather than guess at it", async () => {
  const latin1 = Uint8Array.from(withSecond({ seed: "café" }), (unit) => unit.charCodeAt(0));
  await expect(read(latin1)).rejects.toThrow("save it as UTF-8");
});
