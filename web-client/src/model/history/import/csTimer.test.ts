import { describe, expect, it } from "vitest";
import { countsOf, outcomeOf, tagOf } from "../describe";
import { toCsv, toJson } from "../exporting";
import csv from "../fixtures/cstimer.csv?raw";
import json from "../fixtures/cstimer.txt?raw";
import { bestsOf, figuresOf } from "../statistics";
import { newAmong } from "./duplicates";
import { parseHistory } from "./readHistory";

const read = (text: string) => parseHistory(text, "times.csv");
const solvesIn = (text: string) => read(text).solves;
const table = (...rows: string[]) => ["Time;Scramble;Date", ...rows].join("\r\n");

function session(scrType: string, ...solves: unknown[]): string {
  const sessionData = JSON.stringify({ 1: { name: "Mine", opt: { scrType } } });
  return JSON.stringify({ session1: solves, properties: { sessionData } });
}

describe("csTimer's JSON", () => {
  it("gives its 15- and 8-puzzle solves, and names the sessions of other puzzles", () => {
    const { solves, passedOver } = read(json);
    expect(solves.map(({ width, timeMs }) => `${width} ${timeMs}`).join()).toBe(
      "4 73527,4 46071,4 null,4 39204,4 51660,3 6120",
    );
    expect(solves[0]?.at).toBe("2026-03-04T19:30:05.000Z");
    expect(passedOver).toEqual([{ name: "Cube", count: 2 }]);
  });

  it("goes by the scrambles in a session whose puzzle was changed", () => {
    const scrambles = ["R U' F2", "D2 R2 U L D R U2 L2 D R", "D R2 D L", ""];
    const { solves, passedOver } = read(session("15prp", ...scrambles.map((s) => [[0, 9000], s])));
    expect(solves).toMatchObject([
      { width: 3 },
      { board: "1 2 3 4/5 7 0 8/9 6 10 11/13 14 15 12" },
      { width: 4, board: undefined },
    ]);
    expect(passedOver).toEqual([{ name: "Mine", count: 1 }]);
  });

  it("is refused for a solve that makes no sense", () => {
    expect(() => read(session("8prp", [[0, 1]], [[0, "soon"]]))).toThrow(
      "Solve 2 of the session “Mine”",
    );
  });
});

describe("csTimer's CSV", () => {
  it("counts a +2 once and a DNF as the worst, with no moves", () => {
    const solves = solvesIn(csv);
    expect(solves.map((solve) => outcomeOf(solve) + tagOf(solve))).toEqual([
      "1:13.52",
      "46.07 s+2",
      "Did not finish",
      "39.20 s",
      "51.66 s",
    ]);
    expect(figuresOf(solves)[1]?.current).toBe(Math.round((73_520 + 46_070 + 51_660) / 3));
    expect(bestsOf(solves)).toEqual({ timeMs: 39_200, steps: undefined, tps: undefined });
    expect(solves.map(countsOf)).toContain("From csTimer");
  });

  it("is read with a spreadsheet's times, in local time, and in order within a minute", () => {
    const rows = ["00:01:13,52", "46,1"].map((time) => `${time};D R2 D L;04.03.2026 19:30`);
    const minute = new Date(2026, 2, 4, 19, 30).getTime();
    expect(solvesIn(table(...rows, "9.5;D R;N/A"))).toMatchObject([
      { timeMs: 73_520, at: new Date(minute).toISOString(), board: "2 0 3/1 4 5/7 8 6" },
      { timeMs: 46_100, at: new Date(minute + 1).toISOString() },
      { timeMs: 9500, at: "1970-01-01T00:00:00.000Z" },
    ]);
  });

  it("of another puzzle is passed over", () => {
    expect(read(table("14.21;R U2 F' L2;2026-03-04 19:30:05"))).toEqual({
      solves: [],
      passedOver: [{ name: "times.csv", count: 1 }],
    });
  });

  it.each(["12. Mai", "0.000850926"])("is refused for a time that became %s", (time) => {
    expect(() => read(csv.replace("51.66", time))).toThrow(`Row 6 has "${time}" as its “Time”.`);
  });

  it("loses no row between two comments' quotes, and a comment may have lines", () => {
    const commented = (...comments: string[]) =>
      [
        "No.;Time;Comment;Scramble;Date;P.1",
        ...comments.map((comment) => `1;9.50;${comment};D R;N/A;9.50`),
      ].join("\r\n");
    expect(() => read(commented("", '"wow', 'again"'))).toThrow("Row 3 has a quotation mark");
    expect(solvesIn(commented('"slow;\nthen fast"', ""))).toHaveLength(2);
  });
});

it("knows a solve again in every format, whichever came first", () => {
  const fifteen = solvesIn(json).slice(0, 5);
  const rounded = csv.replace("1:13.52", "01:13.5").replaceAll(" 19:", " 09:");
  const copies = [fifteen, ...[csv, rounded, toJson(fifteen), toCsv(fifteen)].map(solvesIn)];
  for (const known of copies) {
    for (const copy of copies) expect(newAmong(copy, known)).toEqual([]);
  }
  expect(newAmong(solvesIn(json), solvesIn(csv))).toMatchObject([{ width: 3 }]);
  expect(solvesIn(toJson(fifteen))).toEqual(fifteen);
  expect(JSON.parse(toJson(fifteen)).version).toBe(2);
});
