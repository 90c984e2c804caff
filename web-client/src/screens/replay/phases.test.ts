import { expect, it } from "vitest";
import { afterAll, type Size, wonBoard } from "../../model/puzzle/board";
import { reverse, type Step } from "../../model/puzzle/step";
import { Run } from "../../model/replay/Run";
import { pausesOf, phasesOf } from "./phases";

const FOUR = { width: 4, height: 4 };

/** A run that wins each board by its solution, a step every 100 ms. */
function runOf(size: Size, ...solutions: string[]): Run {
  const course = solutions.flatMap((solution) => {
    const undoing = [...solution].map((step) => reverse(step as Step)).reverse();
    return afterAll(wonBoard(size), undoing.join("")) ?? [];
  });
  const steps = solutions.join("");
  return new Run(
    course,
    steps,
    Array.from(steps, (_, i) => (i + 1) * 100),
  );
}

const summary = (run: Run) => phasesOf(run).map(({ name, to }) => `${name} at ${to}`);

it("marks rows, and of the fringes only the last, for someone who solves by rows", () => {
  expect(summary(runOf(FOUR, "URRRUULLL"))).toEqual([
    "Row 1 at 1",
    "Row 2 at 5",
    "Fringe 2 at 8",
    "Solved at 9",
  ]);
});

it("marks fringes for someone who solves by fringes", () => {
  expect(summary(runOf(FOUR, "ULULUL"))).toEqual([
    "Row 1 at 1",
    "Fringe 1 at 2",
    "Row 2 at 3",
    "Fringe 2 at 4",
    "Solved at 6",
  ]);
});

it("starts afresh on each board, and leaves out what the deal had done", () => {
  expect(phasesOf(runOf({ width: 3, height: 3 }, "L", "UU"))).toEqual([
    { name: "Solved", stage: 0, from: 0, to: 1, ms: 100 },
    { name: "Fringe 1", stage: 1, from: 1, to: 2, ms: 100 },
    { name: "Solved", stage: 1, from: 2, to: 3, ms: 100 },
  ]);
});

it("finds the longest pauses, the first look among them", () => {
  const times = [900, 950, 1000, 1050, 3050, 3100, 3150, 3200, 3250, 3300];
  expect(pausesOf(new Run([wonBoard(FOUR)], "RLRLRLRLRL", times))).toEqual([
    { from: 4, to: 5, ms: 2000 },
    { from: 0, to: 1, ms: 900 },
  ]);
  expect(pausesOf(runOf(FOUR, "LLL"))).toEqual([]);
});
