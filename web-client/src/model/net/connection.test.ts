import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { writeBoard } from "../puzzle/notation";
import { Connection, type ConnectionOptions } from "./connection";
import { ApiError } from "./http";
import type { ClientMessage, RoomView, ServerMessage, Welcome } from "./wire";

/** Stands in for the browser's socket, so that a test can play the server and move time. */
class FakeSocket {
  static all: FakeSocket[] = [];
  sent: ClientMessage[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  constructor() {
    FakeSocket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
}

const socket = () => FakeSocket.all.at(-1) as FakeSocket;
const tell = (message: ServerMessage) => socket().onmessage?.({ data: JSON.stringify(message) });

const BOARD = "1 2 3/4 5 6/0 7 8";
const ana = { id: "a", name: "Ana", bot: false, ghost: false };
const room = { phase: "racing", members: [ana] } as RoomView;
const welcome: Welcome = { type: "welcome", you: "a", token: "secret", room };
const welcomeBack: Welcome = {
  ...welcome,
  race: {
    id: "r",
    seed: "s",
    boards: [BOARD],
    elapsedMs: 5_000,
    over: false,
    interrupted: false,
    players: [{ ...ana, status: "racing", seq: 0, stage: 0, board: BOARD, splits: [] }],
  },
};

function connect(options: Partial<ConnectionOptions> = {}) {
  return new Connection({ url: "ws://localhost/", join: { name: "Ana" }, ...options });
}

function racing() {
  const connection = connect();
  socket().onopen?.();
  tell(welcome);
  tell({ type: "go", race: "r", seed: "s", boards: [BOARD], players: ["a"] });
  return { connection, state: connection.state.value };
}

async function dropAndReconnect(code = 1006) {
  socket().onclose?.({ code });
  await vi.advanceTimersByTimeAsync(4_000);
}

beforeEach(() => {
  FakeSocket.all = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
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
    { type: "move", race: "r", seq: 0, steps: "DL" },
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
    expect(socket().sent).toEqual([{ type: "move", race: "r", seq: 1, steps: "L" }]);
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

test("a socket that answers pings is kept, and a silent one is replaced", () => {
  racing();
  vi.advanceTimersByTime(10_000);
  expect(socket().sent.at(-1)?.type).toBe("ping");
  tell({ type: "pong", at: 0 });
  vi.advanceTimersByTime(9_000);
  expect(FakeSocket.all).toHaveLength(1);
  vi.advanceTimersByTime(8_000);
  expect(FakeSocket.all).toHaveLength(2);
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
])("sockets that never open are found to be %s", async (health, probe) => {
  const connection = connect({ probe });
  await dropAndReconnect();
  expect(connection.health.value).not.toBe("blocked");
  await dropAndReconnect();
  await dropAndReconnect();
  expect(connection.health.value).toBe(health);
});
