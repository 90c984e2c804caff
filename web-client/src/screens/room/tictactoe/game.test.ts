import { describe, expect, it } from "vitest";
import { computerChoices, EMPTY_GRID, type Grid, outcomeOf, playTurn } from "./game";

const grid = (picture: string): Grid =>
  [...picture.replaceAll("/", "")].map((mark) => (mark === "X" || mark === "O" ? mark : undefined));

describe("the computer", () => {
  it.each([
    ["wins before it blocks", "XX./OO./X..", [5]],
    ["blocks", "X.X/.../O..", [1]],
    ["takes any free corner", "X../.../...", [2, 6, 8]],
    ["takes the centre once the corners are gone", "XOX/.../OXO", [4]],
    ["takes an edge last", "XOX/.X./OXO", [3, 5]],
  ])("%s", (_, picture, cells) => {
    expect(computerChoices(grid(picture))).toEqual(cells);
  });

  it("lets chance pick among equal cells", () => {
    const answers = [0, 0.3, 0.6, 0.99].map((roll) => playTurn(EMPTY_GRID, 4, () => roll)?.answer);
    expect(answers).toEqual([0, 2, 6, 8]);
  });
});

describe("a turn", () => {
  it("is refused on a taken cell and after the end", () => {
    expect(playTurn(grid("X../.../..O"), 8, () => 0)).toBeUndefined();
    expect(playTurn(grid("XXX/OO./..."), 5, () => 0)).toBeUndefined();
  });

  it("gets no answer when it wins", () => {
    expect(playTurn(grid("XX./OO./..."), 2, () => 0)?.grid).toEqual(grid("XXX/OO./..."));
  });

  it.each([
    ["XXX/OO./...", "won"],
    ["XXO/XO./O..", "lost"],
    ["XOX/XOO/OXX", "drawn"],
    ["XOX/OXO/OXX", "won"],
    ["XO./.../...", undefined],
  ])("that leaves %s is %s", (picture, outcome) => {
    expect(outcomeOf(grid(picture))).toBe(outcome);
  });
});
