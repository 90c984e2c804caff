import { expect, it } from "vitest";
import { toCsv } from "../exporting";
import { aSolve } from "../fixtures/solves";
import versionOne from "../fixtures/version-1.json";
import versionTwo from "../fixtures/version-2.json";
import type { Solve } from "../solve";
import { newAmong } from "./duplicates";
import { AmbiguousDates, type DateOrder } from "./imported";
import { parseHistory } from "./readHistory";

const read = (text: string, order?: DateOrder) => parseHistory(text, "h.csv", order).solves;
/** Rows of the same moment are set a millisecond apart, so seconds are compared. */
const withoutIds = (solves: readonly Solve[]) =>
  solves.map((s) => ({ ...s, id: "", race: null, at: s.at.slice(0, 19) }));

const two = [aSolve(0, { seed: "=a" }), aSolve(30, { timeMs: null })];
const csv = toCsv(two);
const dated = (...dates: string[]) => csv.replace(/2027\S*?Z/g, () => `"${dates.shift()}"`);

it("reads what was exported, and adds none of it again", () => {
  const solves = [...versionOne.solves, ...versionTwo.solves, ...two] as Solve[];
  expect(withoutIds(read(toCsv(solves)))).toEqual(withoutIds(solves));
  expect(newAmong(read(toCsv(solves)), solves)).toEqual([]);
  expect(newAmong(solves, read(toCsv(solves)))).toEqual([]);
});

it.each([
  ["007", "7"],
  ["2026-12-24", "24.12.2026"],
  ["123456789012", "1.23457E+11"],
])("knows a solve again whose seed %s a spreadsheet saved as %s", (seed, saved) => {
  const solves = [aSolve(0, { seed })];
  expect(newAmong(read(toCsv(solves).replace(`,${seed},`, `,${saved},`)), solves)).toEqual([]);
});

it("keeps equal solves that have ids of their own, or outnumber the known, or lie days apart", () => {
  const [first, twin] = [aSolve(0), aSolve(0, { id: "twin" })];
  expect(newAmong([twin], [first])).toEqual([twin]);
  expect(newAmong(read(toCsv([first, twin])), [first])).toHaveLength(1);
  expect(newAmong(read(toCsv([first]).replace("01-08", "01-18")), [first])).toHaveLength(1);
});

it.each([
  ["semicolons", csv.replaceAll(",", ";").replace("20000", "20.000").replace("5.000", "5,000")],
  [
    "tabs and capitals",
    csv.replaceAll(",", "\t").replace(/timeMs|false|single/g, (s) => s.toUpperCase()),
  ],
  [
    "a title and empty rows",
    `sep=,\nMy times, 2027\n\n${csv.slice(1).replaceAll("\r\n", "\r,,,\r")}`,
  ],
  ["a heading in words", csv.replace("timeMs", "Time ms")],
  ["dotted dates", dated("08.01.2027 19:00", "08.01.27 19:30:00")],
  ["years first", dated("2027/1/8 19:00", "2027-01-08T19:30:00")],
  ["dotted times", dated("2027-01-08 19.00", "8.1.2027 19.30.00")],
  ["Chinese and Japanese dates", dated("2027年1月8日 19:00", "2027年01月08日 19:30:00")],
  ["Arabic digits and direction marks", dated("٢٠٢٧/١/٨ ١٩:٠٠", "2027\u200f/1\u200f/8 19:30")],
  ["month names", dated("8 Jan 2027 19:00", "January 8, 2027 7:30 PM")],
  ["serial numbers", dated("46395.7916666667", "46395,8125")],
])("reads it as a spreadsheet saved it, with %s", (_, text) => {
  expect(withoutIds(read(text))).toEqual(withoutIds(two));
});

it("takes the order of day and month from the file, or else asks", () => {
  const firstDay = (text: string, order?: DateOrder) => read(text, order)[0]?.at.slice(0, 10);
  expect(firstDay(dated("8/1/27 19:00", "13/1/27 19:00"))).toBe("2027-01-08");
  expect(firstDay(dated("8/1/27 7:00 PM", "8/13/27 7:00 PM"))).toBe("2027-08-01");
  const either = dated("1/1/2027", "08/01/2027");
  expect(() => read(either)).toThrow(AmbiguousDates);
  expect(read(either, "monthFirst")[1]?.at).toBe("2027-08-01T00:00:00.000Z");
});

it.each([
  [dated("13/1/27", "1/13/27"), 'Row 3 has "1/13/27" as its “at”. It should be a date and time'],
  [dated("30.02.2027", ""), 'Row 2 has "30.02.2027"'],
  [dated("8.1.20277", ""), 'Row 2 has "8.1.20277"'],
  [csv.replace("20000", "20.5"), 'Row 2 has "20.5" as its “timeMs”.'],
  [csv.replace("seed-30", '"seed-30'), "Row 3 has a quotation mark that is never closed."],
  [csv.replace("seed", "note"), "the columns of Fifteen Race (at, kind"],
])("refusal %# names its cause", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
