import { expect, it } from "vitest";
import { linkedQuery, queryOf, readSetup, STANDARD, seedIn } from "./setup";

const query = (text: string) => new URLSearchParams(text);

it("gives a bare seed the room's default settings", () => {
  expect(readSetup(query("seed=friday"))).toEqual(STANDARD);
  expect(seedIn(query("seed=+cafe%CC%81+"))).toBe("café");
});

it.each([
  "size=4x4",
  "size=5x3&deal=walk&depth=7&format=marathon&count=50",
  "size=20x2&format=relay",
  "size=3x3&deal=classic",
  "board=1+2%2F0+3",
  "size=3x3&goal=moves&blind=true",
  "board=1+2%2F0+3&blind=true",
])("writes %s as it read it", (text) => {
  expect(queryOf(readSetup(query(text))).toString()).toBe(text);
});

it.each([
  ["size=1x4", "20"],
  ["goal=fun", "The goal should be one of time, moves."],
  ["deal=easy", "The deal should be one of random, walk, classic."],
  ["deal=walk&depth=2.5", "The depth should be a whole number from 1 to 10000."],
  ["format=marathon&count=51", "The count should be a whole number from 2 to 50."],
  ["deal=classic&format=relay", "A relay needs shuffled boards"],
  ["board=1+2/3+0", "solved already"],
  ["board=2+1/3+0", "wap"],
])("refuses %s by its cause", (text, cause) => {
  expect(() => readSetup(query(text))).toThrow(cause);
});

it("finds the game in a pasted link, and no link in a board or a solution", () => {
  const link = "Try https://example.org/play/practice?size=5x3&seed=friday now";
  expect(linkedQuery(link)?.toString()).toBe("size=5x3&seed=friday");
  expect(["1 2/0 3", "L2 U"].map(linkedQuery)).toEqual([undefined, undefined]);
});
