import { expect, test } from "bun:test";
import { faultsOfTable, Judge } from "./judge.ts";
import type { Message, RaceRecord } from "./messages.ts";

const ana = { id: "m1", name: "Ana", place: 1, timeMs: 900 };
const ben = { id: "m2", name: "Ben", place: 2, timeMs: 950 };
const record: RaceRecord = { id: "r", interrupted: false, players: [ana, ben] };

const go: Message = { type: "go", race: "r", boards: [], players: ["m1", "m2"] };
const results: Message = { type: "results", race: "r", winner: "m1", players: [ana, ben] };
const finished = (player: string, place: number, timeMs: number): Message => ({
  type: "finished",
  race: "r",
  player,
  place,
  timeMs,
});

function faults(messages: Message[], records = [record]): string[] {
  const judge = new Judge();
  for (const message of messages) judge.hear(message);
  return judge.faultsOf(records);
}

test("announcements that agree with the record pass", () => {
  expect(faults([go, finished("m1", 1, 900), finished("m2", 2, 950), results])).toEqual([]);
});

test.each<[string, Message, string]>([
  ["a second winner", finished("m2", 1, 950), "m2: told place 1 in 950 ms"],
  ["another time", finished("m1", 1, 901), "m1: told place 1 in 901 ms"],
  ["a racer whom the record lacks", finished("m3", 3, 990), "stored nothing"],
  ["results that name another winner", { ...results, winner: "m2" }, "m2: told place 1"],
  ["results without a finish", { ...results, players: [ana, { id: "m2" }] }, "told no place"],
  [
    "a welcome with another place",
    {
      type: "welcome",
      you: "m1",
      token: "",
      room: { phase: "racing", played: 0, settings: { depth: 8 }, members: [] },
      race: {
        id: "r",
        boards: [],
        elapsedMs: 0,
        over: false,
        players: [{ ...ben, place: 1, seq: 9 }],
      },
    },
    "m2: told place 1",
  ],
])("%s fails, even if the truth is told afterwards", (_, planted, fault) => {
  expect(faults([planted, results])).toEqual([expect.stringContaining(fault)]);
});

test("a race needs a record with one winner", () => {
  expect(faults([go], [])).toEqual(["race r has no record"]);
  expect(faults([go], [{ ...record, players: [ben] }])).toEqual(["race r has 0 winners"]);
  expect(faults([go], [{ ...record, players: [ana, { ...ben, place: 1 }] }])).toEqual([
    "race r has 2 winners",
  ]);
});

test("a table counts each race once", () => {
  const rows = (races: number) => [
    { name: "Ana", races, wins: races },
    { name: "Ben", races, wins: 0 },
  ];
  expect(faultsOfTable(rows(1), [record])).toEqual([]);
  expect(faultsOfTable(rows(2), [record])).toContain("Ana won 1 of 1, but the table says 2 of 2");
  expect(faultsOfTable([], [record])).toHaveLength(2);
});
