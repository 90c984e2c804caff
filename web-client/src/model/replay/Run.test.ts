import fc from "fast-check";
import { expect, it } from "vitest";
import { parseBoard } from "../puzzle/notation";
import { advance, startOf } from "../puzzle/position";
import { pacedBy, Run } from "./Run";

const course = [parseBoard("1 2 3/4 5 6/0 7 8")];

it("counts the steps played by a time, those sent together at once", () => {
  const run = new Run(course, "DULL", [100, 250, 250, 900]);
  expect([0, 99, 100, 249, 250, 900, 5000].map((ms) => run.stepsBy(ms))).toEqual([
    0, 0, 1, 1, 3, 4, 4,
  ]);
});

it("gives the same position however it was scrubbed there", () => {
  const marathon = [parseBoard("1 2/0 3"), parseBoard("8 7 6/5 4 3/2 1 0")];
  const steps = `L${"RRDDLLUU".repeat(150)}`;
  fc.assert(
    fc.property(fc.array(fc.nat(steps.length + 5)), (stops) => {
      const run = new Run(marathon, steps, []);
      for (const stop of stops) {
        expect(run.positionAfter(stop)).toEqual(advance(startOf(marathon), steps.slice(0, stop)));
      }
    }),
    { seed: 15, numRuns: 30 },
  );
});

it("paces a solution by a racer, and goes on where the racer gave up", () => {
  expect(pacedBy(new Run(course, "DULL", [100, 250, 250, 900]), "LL").times).toEqual([100, 250]);
  expect(pacedBy(new Run(course, "D", [700]), "LL").times).toEqual([700, 950]);
});
