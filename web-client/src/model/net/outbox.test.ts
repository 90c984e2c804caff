import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseBoard } from "../puzzle/notation";
import { advance, type Position, startOf } from "../puzzle/position";
import { STEPS } from "../puzzle/step";
import { Outbox, type Trail } from "./outbox";
import { RaceClock } from "./raceClock";
import type { Move } from "./wire";

const start = startOf([parseBoard("1 2 3/4 5 6/0 7 8")]);
const at = (steps: string) => advance(start, steps) as Position;

function outboxAtStart() {
  const sent: Move[] = [];
  const outbox = new Outbox("race", start, new RaceClock(), (move) => sent.push(move));
  return { outbox, takeSent: () => sent.splice(0).map(({ seq, steps }) => `${seq}:${steps}`) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("steps show at once, and those within a frame travel together", () => {
  const { outbox, takeSent } = outboxAtStart();
  for (const step of "DLU") outbox.play(step);
  expect(outbox.position.value).toEqual(at("DLU"));
  expect(takeSent()).toEqual(["0:D"]);
  vi.runAllTimers();
  expect(takeSent()).toEqual(["1:LU"]);
});

test("a winning step does not wait, and nothing after it is sent", () => {
  const { outbox, takeSent } = outboxAtStart();
  outbox.play("L");
  outbox.play("LR");
  expect(takeSent()).toEqual(["0:L", "1:L"]);
});

test("a long backlog is resent in messages that the server accepts", () => {
  const { outbox, takeSent } = outboxAtStart();
  outbox.play("DU".repeat(600));
  takeSent();
  outbox.resume(at("DU"));
  expect(takeSent()).toEqual([`2:${"DU".repeat(500)}`, `1002:${"DU".repeat(99)}`]);
});

test("a trail from before a reload is sent on", () => {
  const before = outboxAtStart().outbox;
  before.play("DLU");
  const { outbox, takeSent } = outboxAtStart();
  outbox.resume(at("D"), before.trail());
  expect(takeSent()).toEqual(["1:LU"]);
  expect(outbox.position.value).toEqual(at("DLU"));
});

/** Plays two boards, a step a second, with no server, and gives what `trail` then resends. */
function resentAfterReload(trail: (outbox: Outbox) => Trail) {
  const marathon = startOf([start.board, start.board]);
  const before = new Outbox("race", marathon, new RaceClock(), () => {});
  for (const step of "LLDULL") {
    vi.advanceTimersByTime(1_000);
    before.play(step);
  }
  const sent: Move[] = [];
  const outbox = new Outbox("race", marathon, new RaceClock(), (move) => sent.push(move));
  outbox.resume(advance(marathon, "L") as Position, trail(before));
  return sent.map(({ seq, steps, at }) => [seq, steps, at]);
}

test.each([0, 1])(
  "resent steps say when each board was won, from a trail kept from step %i",
  (from) => {
    expect(resentAfterReload((outbox) => outbox.trail(from))).toEqual([
      [1, "L", 2_000],
      [2, "DULL", 6_000],
    ]);
  },
);

test("steps that were saved with no times claim none", () => {
  expect(resentAfterReload((outbox) => ({ ...outbox.trail(), times: undefined }))).toEqual([
    [1, "L", undefined],
    [2, "DULL", undefined],
  ]);
});

test.each([
  ["went another way", "L"],
  ["is further on", "DDUD"],
])("a server that %s is followed", (_, played) => {
  const { outbox, takeSent } = outboxAtStart();
  outbox.play("DD");
  takeSent();
  outbox.resume(at(played));
  expect(takeSent()).toEqual([]);
  expect(outbox.position.value).toEqual(at(played));
});

test("every step counts once, whatever is lost and whatever the server forgets", () => {
  const event = fc.oneof(fc.constantFrom(...STEPS, "frame", "cut"), fc.nat(5));
  const property = fc.property(fc.array(event, { maxLength: 150, size: "max" }), (events) => {
    let played = "";
    let position = start;
    let server = "";
    let online = true;
    const outbox = new Outbox("race", start, new RaceClock(), ({ seq, steps }) => {
      if (!online) return;
      expect(seq).toBe(server.length);
      server += steps;
    });
    for (const each of [...events, 0]) {
      if (typeof each === "number") {
        server = server.slice(0, Math.max(0, server.length - each));
        online = true;
        outbox.resume(at(server));
      } else if (each === "cut") online = false;
      else if (each === "frame") vi.advanceTimersByTime(16);
      else {
        const next = !position.finished && advance(position, each);
        if (next) [played, position] = [played + each, next];
        outbox.play(each);
      }
    }
    expect(server).toBe(played);
  });
  fc.assert(property, { seed: 15, numRuns: 50 });
});
