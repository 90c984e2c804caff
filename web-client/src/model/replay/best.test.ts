import { expect, it } from "vitest";
import { parseBoard } from "../puzzle/notation";
import { bestOf, fewestMoves } from "./best";
import { Run } from "./Run";

const course = ["1 2 3/0 4 5", "1 2 0/4 5 3"].map(parseBoard);
const run = (steps: string) => new Run(course, steps, []);
const found = (steps: string) => ({ steps, length: steps.length, optimal: false });
const review = { boards: [found("DULL"), found("RLU")] };

it("takes each board from whoever solved it in the fewest steps", () => {
  const best = bestOf(review, [run("LLRL"), run("DUDULLU")]);
  expect(best).toEqual({ ...found("LLU"), boards: [found("LL"), found("U")] });
});

it("keeps the solver's solution against longer and unfinished runs", () => {
  expect(bestOf(review, [run("L"), run("DUDULL")]).steps).toBe("DULLRLU");
});

it("counts a finisher's moves as the fewest, but not those of someone who gave up", () => {
  expect(fewestMoves(found("DULL"), [{ place: 1, moves: 2 }, { moves: 0 }]).length).toBe(2);
});
