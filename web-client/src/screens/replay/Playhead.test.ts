import { signal } from "@preact/signals";
import { expect, it } from "vitest";
import { parseBoard } from "../../model/puzzle/notation";
import { Run } from "../../model/replay/Run";
import { Playhead } from "./Playhead";

const course = [parseBoard("1 2 3/4 5 6/0 7 8")];

function replaying() {
  const followed = signal(new Run(course, "DULL", [0, 250, 250, 900]));
  const playhead = new Playhead(followed, 2000);
  return { followed, playhead, where: () => [playhead.step.value, playhead.ms.value] };
}

it("plays at its speed, stops at the end, and starts over from there", () => {
  const { playhead, where } = replaying();
  playhead.speed.value = 2;
  playhead.toggle();
  playhead.pass(150);
  expect(where()).toEqual([3, 300]);
  playhead.pass(5000);
  expect([...where(), playhead.playing.value]).toEqual([4, 2000, false]);
  playhead.toggle();
  expect([...where(), playhead.playing.value]).toEqual([0, 0, true]);
});

it("steps one at a time through steps that share a time", () => {
  const { playhead, where } = replaying();
  const visited = [-1, 1, 1, 1, -1].map((count) => {
    playhead.stepBy(count);
    return where().join(" at ");
  });
  expect(visited).toEqual(["0 at 0", "1 at 0", "2 at 250", "3 at 250", "2 at 250"]);
});

it("stays put when asked to step past the last step", () => {
  const { playhead, where } = replaying();
  playhead.seek(1500);
  playhead.stepBy(1);
  expect(where()).toEqual([4, 1500]);
});

it("keeps the time, not the step, when another racer is followed", () => {
  const { followed, playhead, where } = replaying();
  playhead.goToStep(3);
  followed.value = new Run(course, "LL", [200, 2000]);
  expect(where()).toEqual([1, 250]);
});
