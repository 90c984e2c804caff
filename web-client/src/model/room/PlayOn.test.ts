import { assert, expect, test, vi } from "vitest";
import { ana, racing, socket, tell } from "../net/fixtures/fakeServer";
import { playOnOf } from "./PlayOn";

test("a board is played out from where it stood, unsent, and timed only while it is open", () => {
  const { state } = racing();
  assert(state);
  state.outbox.value?.play("L");
  vi.advanceTimersByTime(300);
  expect(playOnOf(state)).toBeUndefined();
  const players = [{ ...ana, status: "unfinished" as const, moves: 0, splits: [] }];
  tell({ type: "results", race: "r", players, interrupted: false });
  const sent = socket().sent.length;

  const playOn = playOnOf(state);
  assert(playOn);
  vi.advanceTimersByTime(1_000);
  playOn.open();
  vi.advanceTimersByTime(500);
  playOn.play("L");
  vi.advanceTimersByTime(500);

  expect(playOnOf(state)?.finished.value).toBe(true);
  expect(playOn.elapsedMs).toBe(800);
  expect(socket().sent).toHaveLength(sent);
});
