import { expect, test } from "vitest";
import { DEFAULT_SETTINGS, type SeriesRow, type SeriesView } from "../net/wire";
import { seriesCsv } from "./csv";
import { describeWinners, whyWatching } from "./describe";

const row = (name: string, more: Partial<SeriesRow>): SeriesRow => ({
  id: name,
  name,
  out: false,
  rounds: [],
  ...more,
});
const series = (table: SeriesRow[], more?: Partial<SeriesView>): SeriesView => ({
  round: 2,
  over: false,
  table,
  teams: [],
  races: ["a", "b"],
  ...more,
});

test("the winner is a racer, several who tie, a team or nobody", () => {
  const ana = row("Ana", { place: 1 });
  const teams = [{ team: 2, score: 3, place: 1 }];
  expect(describeWinners(series([ana]))).toBe("Ana wins the evening");
  expect(describeWinners(series([ana]), "Ana")).toBe("You win the evening");
  expect(describeWinners(series([ana, row("Ben", { place: 1 })]))).toBe(
    "A tie between Ana and Ben",
  );
  expect(describeWinners(series([ana], { teams }))).toBe("The Bees win the evening");
  expect(describeWinners(series([row("Ana", {})]))).toBe("Nobody has a score");
});

test("only a knockout under way makes anyone watch", () => {
  const knockout = { ...DEFAULT_SETTINGS, series: "knockout" } as const;
  const table = [row("Ana", { score: 2 }), row("Ben", { score: 1, out: true })];
  expect(whyWatching(series(table), knockout, "Ana")).toBeUndefined();
  expect(whyWatching(series(table), knockout, "Ben")).toContain("out in round 2");
  expect(whyWatching(series(table), knockout, "Mei")).toContain("began without you");
  expect(whyWatching(series(table, { over: true }), knockout, "Ben")).toBeUndefined();
  expect(whyWatching(series(table), { ...knockout, series: "points" }, "Mei")).toBeUndefined();
});

test("the CSV has every round, and a name stays text", () => {
  const table = [
    row("=1+1", { place: 1, score: 4500, rounds: [4000, 5000] }),
    row('Ben, "B"', { rounds: [6000, 0] }),
  ];
  expect(seriesCsv(series(table), "average").split("\r\n")).toEqual([
    "\uFEFFplace,name,team,average ms,round 1 ms,round 2 ms",
    "1,'=1+1,,4500,4000,5000",
    ',"Ben, ""B""",,,6000,',
    "",
  ]);
});
