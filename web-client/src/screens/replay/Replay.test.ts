import { assert, expect, it } from "vitest";
import type { RaceRecord } from "../../model/net/wire";
import { racersOf } from "../../parts/replay/racers";
import { Replay } from "./Replay";

function replaying() {
  const players = [
    { name: "Ana", steps: "DULL", times: [100, 100, 300, 400] },
    { name: "Ben", steps: "D", times: [250] },
  ];
  const racers = racersOf({ boards: ["1 2 3/4 5 6/0 7 8"], players } as RaceRecord);
  const [ana, ben] = racers;
  assert(ana && ben);
  return { replay: new Replay(racers, ana), ana, ben };
}

it("keeps the other boards at the time of the followed racer's step", () => {
  const { replay, ana, ben } = replaying();
  const positions = [ana, ben].map(({ run }) => replay.positionOf(run));
  const seen = [1, 2, 3].map((step) => {
    replay.playhead.goToStep(step);
    return positions.map(({ value }) => value.seq).join();
  });
  expect(seen).toEqual(["1,0", "2,0", "3,1"]);
});

it("plays the best solution to its end beside a racer who gave up sooner", () => {
  const { replay, ben } = replaying();
  replay.followed.value = ben;
  replay.comparedWith.value = "LL";
  replay.playhead.seek(Number.POSITIVE_INFINITY);
  assert(replay.best.value);
  expect(replay.positionOf(replay.best.value).value.finished).toBe(true);
  expect(replay.positionOf(ben.run).value.seq).toBe(1);
});

it("gives a handicapped racer their own course, and takes their wait for no pause", () => {
  const handicap = { boards: 1, delayMs: 5_000 };
  const players = [{ name: "Ana", steps: "LL", times: [5_100, 5_200], handicap }];
  const boards = ["1 2 3/4 5 6/0 7 8", "1 2 3/4 5 6/7 0 8"];
  const [ana] = racersOf({ boards, players } as RaceRecord);
  assert(ana);
  const replay = new Replay([ana], ana);
  replay.comparedWith.value = "LLL";
  expect(ana.run.positionAfter(2).finished).toBe(true);
  expect(replay.best.value?.steps).toBe("LL");
  expect(replay.phases.value.map(({ ms }) => ms)).toEqual([100, 100]);
  expect(replay.pauses.value).toEqual([]);
});
