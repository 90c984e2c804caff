import { afterEach, expect, test, vi } from "vitest";
import { isBegun } from "../puzzle/position";
import { ana, BOARD, connect, racing, room, socket, tell, welcome } from "./fixtures/fakeServer";
import type { MemberView } from "./wire";

afterEach(() => void vi.restoreAllMocks());

function racingClock() {
  const { connection, state } = racing();
  return { connection, reading: () => state?.race.value?.clock.elapsedMs };
}

/** Answers the latest ping with the server's time, after `roundTripMs`. */
function pong(elapsedMs: number, roundTripMs: number): void {
  vi.advanceTimersByTime(roundTripMs);
  tell({ type: "pong", at: socket().pings.at(-1)?.at ?? Number.NaN, elapsedMs });
}

test("a late start is made up by the promptest of three answers", () => {
  const { reading } = racingClock();
  // The start was held up by 700 ms, the first answer by 300 ms and the third by 200 ms.
  pong(800, 400);
  expect(reading()).toBe(800);
  pong(1_200, 100);
  pong(1_300, 300);
  expect(reading()).toBe(1_500);
  expect(socket().pings).toHaveLength(3);
});

test("the clock runs on through a sleep that stops the monotonic clock", () => {
  const { reading } = racingClock();
  vi.spyOn(performance, "now").mockReturnValue(performance.now());
  vi.setSystemTime(Date.now() + 60_000);
  expect(reading()).toBe(60_000);
  // This answer was sent before the sleep.
  pong(20, 0);
  expect(reading()).toBe(60_000);
});

test("a system clock that is set forward is found out by the next answer", () => {
  const { connection, reading } = racingClock();
  vi.setSystemTime(Date.now() + 3_600_000);
  connection.socket.check();
  pong(40, 40);
  expect(reading()).toBe(40);
});

test("a racer whose name comes after the start gets it then", () => {
  const { state } = racing();
  tell({ type: "go", race: "next", seed: "s", boards: [BOARD], players: ["a", "b"] });
  const ben = { ...ana, id: "b", name: "Ben" } as MemberView;
  tell({ type: "room", room: { ...room, members: [...room.members, ben] } });
  expect(state?.race.value?.racer("b")?.who.name).toBe("Ben");
});

test("a race's score outlives a change of the wins needed, until the next race", () => {
  const { state } = racing();
  const tellScore = (wins: number, winsNeeded: number) => {
    const members = [{ ...ana, wins } as MemberView];
    tell({ type: "room", room: { ...room, members, settings: { ...room.settings, winsNeeded } } });
  };
  const score = () => [
    state?.scored.value.members[0]?.wins,
    state?.scored.value.settings.winsNeeded,
  ];
  tell({ type: "results", race: "r", players: [], interrupted: false });
  tellScore(1, 1);
  tellScore(0, 3);
  tellScore(0, 3);
  expect(score()).toEqual([1, 1]);
  tell({ type: "go", race: "next", seed: "s", boards: [BOARD], players: ["a"] });
  expect(score()).toEqual([0, 3]);
});

test("a long race saves the steps that the server may lack, and no more", () => {
  const { state } = racing();
  const steps = "DU".repeat(2_000);
  state?.outbox.value?.play(`${steps}L`);
  tell({ type: "progress", race: "r", players: [{ id: "a", seq: 0, steps }] });
  expect(state?.unsafeTrail()).toMatchObject({ from: 3_000, steps: `${"DU".repeat(500)}L` });
});

test("a late starter waits through a new welcome, then has the race's clock and their own course", () => {
  const connection = connect();
  socket().onopen?.();
  tell(welcome);
  const state = connection.state.value;
  tell({ type: "countdown", ms: 5_000 });
  tell({ type: "room", room });
  tell(welcome);
  expect(state?.startsAt.value).toBe(performance.now() + 5_000);

  const handicaps = [{ id: "a", boards: 1, delayMs: 5_000 }];
  tell({
    type: "go",
    race: "r",
    seed: "s",
    boards: [BOARD, BOARD],
    players: ["a"],
    handicaps,
    elapsedMs: 5_000,
  });
  expect(state?.startsAt.value).toBeUndefined();
  expect(state?.race.value?.clock.elapsedMs).toBe(5_000);
  state?.outbox.value?.play("LL");
  expect(state?.outbox.value?.position.value.finished).toBe(true);
});

test("an ended race keeps its rules when the settings change", () => {
  const { state } = racing();
  tell({ type: "room", room: { ...room, settings: { ...room.settings, goal: "moves" } } });
  tell({ type: "results", race: "r", players: [], interrupted: false });
  tell({ type: "room", room: { ...room, phase: "lobby" } });
  expect(state?.race.value?.rules.value.goal).toBe("moves");
});

test.each([
  [0, false],
  [2, true],
])("the dealt board, told again after %i steps, is begun: %s", (seq, begun) => {
  const position = racing()
    .state?.race.value?.racer("a")
    ?.positionOf({ stage: 0, board: BOARD, seq });
  expect(position && isBegun(position)).toBe(begun);
});
