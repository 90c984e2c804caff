import { expect, test } from "bun:test";
import { Meter } from "./meter.ts";
import { Racer } from "./racer.ts";
import { Route } from "./route.ts";
import { View } from "./view.ts";

/** A race in which Ana has played `steps`, as a rival and a spectator see it. */
function watching(steps: string, { won = false } = {}) {
  const ana = new Racer(0, Route.shuffled(won ? 0 : 3));
  ana.steps.push(...steps);
  ana.dueAt.push(...ana.steps.map(() => 100));
  const meter = new Meter();
  const race = { id: "race", racers: new Map([["ana", ana]]) };
  const rival = new View(race, meter, "racer", undefined);
  const spectator = new View(race, meter, "spectator", undefined);
  const tell = (seq: number, told: string) => {
    const players = [{ id: "ana", seq, steps: told }];
    for (const view of [rival, spectator]) {
      view.progress({ type: "progress", race: race.id, players }, 140);
    }
  };
  return { meter, rival, spectator, tell };
}

test("a whole race is no fault, and its delay counts from when each step was due", () => {
  const { meter, rival, tell } = watching("ULD", { won: true });
  tell(0, "UL");
  tell(2, "D");
  rival.finished("ana", 1, 150, 0);
  rival.results("ana");
  expect(meter.faults).toEqual([]);
  expect(meter.tally.delay(99)).toBeCloseTo(40, 0);
  expect(meter.tally.finishDelay.racer.percentile(99)).toBeCloseTo(50, 0);
});

test.each([
  [2, "D", "lost step ×2"],
  [0, "UL", "repeated step ×2"],
  [1, "R", "wrong step ×2"],
])("after the first step, seq %i with %s is a fault on both sockets", (seq, steps, fault) => {
  const { meter, tell } = watching("ULD");
  tell(0, "U");
  tell(seq, steps);
  expect(meter.faults).toEqual([fault]);
});

test("what has not come by the results is lost", () => {
  const { meter, rival, tell } = watching("ULD", { won: true });
  tell(0, "U");
  rival.results(undefined);
  expect(meter.faults).toEqual(["lost step ×2", "lost finish ×1"]);
});

test("a finish before its winning step is wrong, and so is another winner", () => {
  const { meter, rival, tell } = watching("UL", { won: true });
  tell(0, "U");
  rival.finished("ana", 1, 150, 0);
  tell(1, "L");
  rival.results("ben");
  expect(meter.faults).toEqual(["wrong finish ×1", "wrong winner ×1"]);
});

test.each([
  [6, 0],
  [7, 1],
])("a racer told in turn %i, after a spectator in turn 5, counts %i", (turn, outOfOrder) => {
  const { meter, rival, spectator, tell } = watching("U", { won: true });
  tell(0, "U");
  spectator.finished("ana", 1, 150, 5);
  rival.finished("ana", 1, 150, turn);
  expect(meter.tally.spectatorFirst).toBe(outOfOrder);
});
