import { expect, test, vi } from "vitest";
import { writeBoard } from "../puzzle/notation";
import {
  connect,
  dropAndReconnect,
  FakeSocket,
  health,
  racing,
  room,
  socket,
  tell,
  welcome,
  welcomeBack,
} from "./fixtures/fakeServer";
import { ApiError } from "./http";
import type { Reason } from "./wire";

test("a room that was closed is not tried again", async () => {
  const { connection } = racing();
  await dropAndReconnect(4003);
  expect(connection.closeReason.value?.code).toBe("ended");
  expect(FakeSocket.all).toHaveLength(1);
});

test("after a drop it resumes by token, then sends what was played meanwhile", async () => {
  const { connection, state } = racing();
  await dropAndReconnect();
  socket().onopen?.();
  state?.outbox.value?.play("DL");
  expect(connection.health.value).toBe("offline");
  tell(welcomeBack);
  expect(socket().sent).toEqual([
    { type: "join", token: "secret" },
    { type: "move", race: "r", seq: 0, steps: "DL", at: 4_000 },
  ]);
});

test("a winning step that the server dropped is sent again, until it is taken", () => {
  const { state } = racing();
  const limited = { type: "error", code: "rate_limited", message: "" } as const;
  state?.outbox.value?.play("L");
  state?.outbox.value?.play("L");
  tell({ type: "progress", race: "r", players: [{ id: "a", seq: 0, steps: "L" }] });
  for (let refusals = 0; refusals < 2; refusals++) {
    socket().sent = [];
    tell(limited);
    vi.advanceTimersByTime(999);
    expect(socket().sent).toEqual([]);
    vi.advanceTimersByTime(1_000);
    expect(socket().sent).toEqual([{ type: "move", race: "r", seq: 1, steps: "L", at: 0 }]);
  }
});

test("a join that came too late is made again, and the seat is kept", async () => {
  const { connection } = racing();
  await dropAndReconnect();
  socket().onopen?.();
  tell({ type: "error", code: "not_joined", message: "" });
  await vi.advanceTimersByTimeAsync(4_000);
  socket().onopen?.();
  expect(connection.closeReason.value).toBeUndefined();
  expect(FakeSocket.all).toHaveLength(3);
  expect(socket().sent).toEqual([{ type: "join", token: "secret" }]);
});

test("the clock goes on from the server's, whatever the system clock does", () => {
  const { state } = racing();
  tell(welcomeBack);
  vi.setSystemTime(0);
  vi.advanceTimersByTime(1_500);
  expect(state?.race.value?.clock.elapsedMs).toBe(6_500);
});

test("a socket that answers pings is kept, and a silent one is replaced", async () => {
  connect();
  socket().onopen?.();
  tell(welcome);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(socket().pings).toHaveLength(1);
  tell({ type: "pong", at: 0 });
  await vi.advanceTimersByTimeAsync(8_000);
  expect(FakeSocket.all).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(2_000);
  expect(FakeSocket.all).toHaveLength(2);
});

test("in a race a busy socket is not pinged, and a dead one shows within 5 s", () => {
  const { connection } = racing();
  socket().pings = [];
  for (let seq = 0; seq < 20; seq++) {
    vi.advanceTimersByTime(1_000);
    tell({ type: "progress", race: "r", players: [{ id: "a", seq, steps: seq % 2 ? "U" : "D" }] });
  }
  expect([socket().pings, connection.health.value]).toEqual([[], "online"]);
  vi.advanceTimersByTime(4_999);
  expect(connection.health.value).toBe("offline");
});

test("no socket is tried while the server is down, and a racer is back within half a second", async () => {
  racing();
  health.status = 502;
  await dropAndReconnect();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(FakeSocket.all).toHaveLength(1);
  health.status = 200;
  await vi.advanceTimersByTimeAsync(500);
  expect(FakeSocket.all).toHaveLength(2);
});

test("while the database is away a racer knows, and tries again every second", async () => {
  const { connection } = racing();
  tell({ type: "notice", code: "room_moving", message: "", reason: "room_moving" });
  for (let tries = 1; tries < 8; tries++) {
    tell({ type: "notice", code: "database_away", message: "", reason: "database_away" });
    socket().onclose?.({ code: 1012 });
    await vi.advanceTimersByTimeAsync(999);
    expect(FakeSocket.all).toHaveLength(tries + 1);
    socket().onopen?.();
    expect(connection.health.value).toBe("database_away");
  }
  tell(welcomeBack);
  expect(connection.health.value).toBe("online");
  expect(connection.toast.value).toBeUndefined();
});

test("a proxy that hides /healthz does not keep a player out", async () => {
  racing();
  health.status = 404;
  await dropAndReconnect();
  expect(FakeSocket.all).toHaveLength(2);
});

test.each([
  { type: "error", code: "rate_limited", message: "Too many bots." },
  { type: "error", code: "server_full", message: "No room for another race." },
  { type: "notice", code: "slow_disk", message: "The disk is slow." },
] as const)("$code is shown, and the socket is kept", (message) => {
  const { connection } = racing();
  tell(message);
  expect(connection.toast.value?.message).toBe(message.message);
  expect(connection.health.value).toBe("online");
});

test("a member is told on becoming the host, once", () => {
  const { connection } = racing();
  tell({ type: "room", room: { ...room, host: "a" } });
  expect(connection.toast.value?.message).toBe("You are the host now.");
  connection.toast.value = undefined;
  tell({ type: "room", room: { ...room, host: "a" } });
  expect(connection.toast.value).toBeUndefined();
});

test("a watcher who is closed out is asked for the new password", async () => {
  const connection = connect({ join: { role: "spectator" } });
  socket().onopen?.();
  tell({ type: "welcome", room });
  await dropAndReconnect(4002);
  expect(connection.closeReason.value?.code).toBe("wrong_password");
});

test("progress moves a racer's board, and a gap in it asks for the whole state", () => {
  const { connection, state } = racing();
  tell({ type: "progress", race: "r", players: [{ id: "a", seq: 0, steps: "L" }] });
  const board = state?.race.value?.racer("a")?.latest.value.position.board;
  expect(board && writeBoard(board)).toBe("1 2 3/4 5 6/7 0 8");
  tell({ type: "progress", race: "r", players: [{ id: "a", seq: 2, steps: "D" }] });
  expect(connection.health.value).toBe("offline");
});

test.each([
  [4001, "replaced"],
  [4002, "kicked"],
])("close code %i is final", async (code, reason) => {
  const { connection } = racing();
  await dropAndReconnect(code);
  connection.socket.check();
  expect(connection.closeReason.value?.code).toBe(reason);
  expect(FakeSocket.all).toHaveLength(1);
});

test("a full server is tried again, but a full room is not", async () => {
  const connection = connect();
  socket().onopen?.();
  tell({ type: "error", code: "server_full", message: "" });
  expect(connection.health.value).toBe("busy");
  await vi.advanceTimersByTimeAsync(4_000);
  socket().onopen?.();
  tell({ type: "error", code: "room_full", message: "" });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(connection.closeReason.value?.code).toBe("room_full");
  expect(FakeSocket.all).toHaveLength(2);
});

test.each([
  ["blocked", () => Promise.resolve()],
  ["offline", () => Promise.reject(new ApiError("unreachable", ""))],
])("sockets that never open are found to be %s", async (found, probe) => {
  const connection = connect({ probe });
  await dropAndReconnect();
  expect(connection.health.value).not.toBe("blocked");
  await dropAndReconnect();
  await dropAndReconnect();
  expect(connection.health.value).toBe(found);
});

test("a failure is said from its reason, or by its message if the reason is unknown", () => {
  const { connection } = racing();
  const failure = { type: "error", code: "bad_message", message: "From the server." } as const;
  tell({ ...failure, reason: "no_such_team", values: { team: 3 } });
  expect(connection.toast.value?.message).toBe("This room has no team 3.");
  tell({ ...failure, reason: "from_a_later_release" as Reason });
  expect(connection.toast.value?.message).toBe("From the server.");
});

test("a join to a room that is moving is made again", async () => {
  const { connection } = racing();
  await dropAndReconnect();
  socket().onopen?.();
  tell({ type: "error", code: "unavailable", message: "", reason: "room_moving" });
  expect(connection.toast.value?.message).toContain("moving to another server");
  await vi.advanceTimersByTimeAsync(4_000);
  socket().onopen?.();
  expect(socket().sent).toEqual([{ type: "join", token: "secret" }]);
  expect(connection.closeReason.value).toBeUndefined();
});
