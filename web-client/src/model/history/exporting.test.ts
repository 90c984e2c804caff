import { expect, it } from "vitest";
import { toCsv } from "./exporting";
import { aSolve } from "./fixtures/solves";

it("writes a header and a row for each solve, with no time for an abandoned one", () => {
  expect(toCsv([aSolve(0), aSolve(1, { timeMs: null })]).split("\r\n")).toEqual([
    "\uFEFFat,kind,width,height,format,boards,deal,depth,timeMs,steps,slides,tps,hinted,retried,place,racers,seed,board",
    "2027-01-08T19:00:00.000Z,practice,4,4,single,1,random,,20000,100,70,5.000,false,false,,,seed-0,",
    "2027-01-08T19:01:00.000Z,practice,4,4,single,1,random,,,100,70,,false,false,,,seed-1,",
    "",
  ]);
});

it.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  [" =1", "' =1"],
  ["a;=1", `"a;'=1"`],
  ['say "hi", twice', '"say ""hi"", twice"'],
  ["a-b", "a-b"],
])("keeps the seed %j as text in a spreadsheet", (seed, cell) => {
  expect(toCsv([aSolve(0, { seed })])).toContain(`,${cell},\r\n`);
});
