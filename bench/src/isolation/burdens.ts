import { repeat } from "../waiting.ts";
import {
  crowd,
  DEEPEST_WALKS,
  LARGEST_COURSE,
  LONGEST_CHAT,
  LONGEST_MOVE,
  LONGEST_NAME,
  largeRecord,
  nearlyWon,
  shuffled,
  start,
  times,
} from "./largest.ts";
import type { HeavyUser, Member } from "./user.ts";

export interface Burden {
  title: string;
  /** Multiplies the time for which it is kept up. */
  length?: number;
  impose(user: HeavyUser): Promise<unknown>;
}

const FULL_ROOM = 250;

async function hosts(user: HeavyUser, rooms: number, open: () => Promise<string>) {
  const members: Member[] = [];
  await repeat(rooms, 5, () =>
    user.undeterred(async () => members.push(await user.join(await open(), { name: "Host" }))),
  );
  return members;
}

/** Starts a race, stops it once it is dealt, and so on. */
function restart(user: HeavyUser, rooms: Member[]): Promise<void> {
  return user.keep(rooms, 5, async ({ client }) => {
    client.send({ type: "start" });
    await client.next("go");
    client.send({ type: "stop" });
    await client.next("results");
  });
}

async function moves(user: HeavyUser, racers = 100): Promise<void> {
  const room = await crowd(user, racers, { board: nearlyWon(4) });
  const race = await start(room);
  const played = new Map<Member, number>();
  for (const member of room.members)
    member.client.on("rejected", ({ seq }) => played.set(member, seq));
  await user.flood(room.members, (member) => {
    const seq = played.get(member) ?? 0;
    played.set(member, seq + LONGEST_MOVE.length);
    member.client.send({ type: "move", race, seq, steps: LONGEST_MOVE });
  });
}

async function illegalMoves(user: HeavyUser): Promise<void> {
  const room = await crowd(user, 100, { board: nearlyWon(20) });
  const move = {
    type: "move",
    race: await start(room),
    seq: 0,
    steps: `${LONGEST_MOVE.slice(2)}U`,
  };
  await user.flood(room.members, ({ client }) => client.send(move));
}

async function chat(user: HeavyUser, size = FULL_ROOM): Promise<void> {
  const { members } = await crowd(user, size);
  await user.flood(members, ({ client }, turn) =>
    client.send({ type: "chat", text: turn % 2 ? "x" : LONGEST_CHAT }),
  );
}

async function lobby(user: HeavyUser): Promise<void> {
  const { host, members } = await crowd(user, FULL_ROOM);
  await user.flood(members, (member, turn) =>
    member.client.send(
      member === host
        ? { type: "settings", settings: { password: `${turn}`, board: nearlyWon(20) } }
        : { type: "role", role: turn % 2 ? "player" : "spectator" },
    ),
  );
}

async function pings(user: HeavyUser): Promise<void> {
  const code = await user.room();
  const watchers: Member[] = [];
  await repeat(320, 16, () =>
    user.undeterred(async () => watchers.push(await user.join(code, { role: "spectator" }))),
  );
  await user.flood(watchers, ({ client }, turn) => {
    if (turn % 3 === 0) client.send({ type: "ping", at: turn });
    else if (turn % 3 === 1) client.socket.ping();
    else client.socket.send("{");
  });
}

async function joins(user: HeavyUser): Promise<void> {
  const { code } = await crowd(user, FULL_ROOM);
  await user.keep(times(40), 0, async () => {
    const { client } = await user.join(code, { name: LONGEST_NAME, role: "spectator" });
    client.send({ type: "leave" });
  });
}

async function reconnects(user: HeavyUser, racers = 100): Promise<void> {
  const room = await crowd(user, racers, LARGEST_COURSE);
  await start(room);
  await user.keep(room.members, 0, (member) => user.rejoin(member));
}

async function bots(user: HeavyUser, count = 25): Promise<void> {
  const rooms = await hosts(user, count, () => user.room({ ...LARGEST_COURSE, count: 2 }));
  for (const { client } of rooms)
    for (const _ of times(20)) client.send({ type: "addBot", level: 5 });
  await user.keep(rooms, 500, ({ client }, turn) =>
    client.send({ type: turn % 4 < 3 ? "start" : "stop" }),
  );
}

async function ghosts(user: HeavyUser): Promise<void> {
  const record = await largeRecord(user);
  const open = async () => (await user.post<{ code: string }>(`${record}/ghosts`)).code;
  await restart(user, await hosts(user, 25, open));
}

async function stalledReaders(user: HeavyUser): Promise<void> {
  const { code, members } = await crowd(user, 20);
  const join = Buffer.from(JSON.stringify({ type: "join", role: "player", name: "Stalled" }));
  // A final text frame, under a mask of zeros.
  const frame = Buffer.concat([Uint8Array.of(0x81, 0x80 | join.length, 0, 0, 0, 0), join]);
  const upgrade = `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n`;
  const sockets = times(80).map(() => user.stall(`GET /ws/rooms/${code}`, upgrade));
  await Bun.sleep(500);
  for (const socket of sockets) socket.write(frame);
  await user.flood(members, ({ client }) => client.send({ type: "chat", text: LONGEST_CHAT }));
}

async function stalledRequests(user: HeavyUser): Promise<void> {
  const record = await largeRecord(user);
  for (const _ of times(70)) user.stall(`GET ${record}`);
  await user.keep(times(10), 15, (_, turn) => {
    if (turn < 250) user.stall("POST /api/rooms", "Content-Length: 16000\r\n");
  });
}

async function downloads(user: HeavyUser, made?: string): Promise<void> {
  const record = made ?? (await largeRecord(user));
  await user.keep(times(40), 0, (lane) =>
    user.get(record, { "Accept-Encoding": lane % 2 ? "gzip" : "identity" }),
  );
}

async function solving(user: HeavyUser): Promise<void> {
  const races: string[] = [];
  for (const side of [4, 5, 20]) {
    const room = await crowd(user, 1, { ...LARGEST_COURSE, width: side, height: side });
    races.push(await start(room));
    room.host.client.send({ type: "stop" });
    await room.host.client.next("results");
  }
  await Promise.all([
    user.keep(races, 20, (race) => user.get(`/api/races/${race}/review`)),
    user.keep([4, 4, 5, 10, 20], 100, (side) => user.post("/api/hint", { board: shuffled(side) })),
  ]);
}

async function requests(user: HeavyUser): Promise<void> {
  const { code } = await crowd(user, FULL_ROOM);
  const paths = ["/", "/metrics", "/healthz", "/api/server", `/r/${code}`, `/api/rooms/${code}`];
  await Promise.all([
    user.keep(
      times(10).flatMap(() => paths),
      0,
      (path) => user.get(path),
    ),
    user.keep(times(10), 0, () => user.room({ board: nearlyWon(20) })),
  ]);
}

async function clubs(user: HeavyUser): Promise<void> {
  const named = { name: LONGEST_NAME };
  const person = async () => ({
    "Fifteen-Key": (await user.post<{ key: string }>("/api/people", named)).key,
  });
  const owner = await person();
  const club = `/api/clubs/${(await user.post<{ id: string }>("/api/clubs", named, owner)).id}`;
  const pages = ["", "/races", "/races.csv", "/daily"];
  await Promise.all([
    user.keep(times(10), 0, async () => {
      const member = await person();
      await user.post(`${club}/members`, {}, member);
      await user.post(`${club}/daily`, {}, member);
      await user.post("/api/clubs", named, member);
    }),
    user.keep(times(20), 0, (lane, turn) =>
      user.post(lane % 2 ? club : "/api/me", { name: `Name ${turn}` }, owner),
    ),
    user.keep(
      times(5).flatMap(() => pages),
      0,
      (page) => user.get(club + page, owner),
    ),
  ]);
}

export const BURDENS = {
  none: { title: "Nothing", length: 0.5, impose: (user) => user.keep([0], 100, () => {}) },
  moves: { title: "100 racers send moves of 1,000 steps", impose: moves },
  illegal: {
    title: "100 racers send such moves on 20x20, the last step illegal",
    impose: illegalMoves,
  },
  chat: { title: "250 members chat, with the longest lines", impose: chat },
  lobby: { title: "250 members change roles, and their host the settings", impose: lobby },
  pings: { title: "320 sockets send pings and malformed messages", impose: pings },
  joins: { title: "40 at a time join and leave a room of 250", impose: joins },
  reconnects: { title: "100 racers reconnect to 50 boards of 20x20", impose: reconnects },
  restarts: {
    title: "25 rooms start and stop 50 boards of 20x20, half as walks of 10,000",
    async impose(user) {
      let made = 0;
      await restart(
        user,
        await hosts(user, 25, () => user.room(made++ % 2 ? LARGEST_COURSE : DEEPEST_WALKS)),
      );
    },
  },
  bots: { title: "25 rooms fill with bots for a 20x20 marathon", impose: bots },
  ghosts: { title: "25 rooms start and stop the ghosts of a million steps", impose: ghosts },
  readers: { title: "80 members of a chatting room never read", impose: stalledReaders },
  stalls: {
    title: "70 downloads are never read, and 2,500 bodies never sent",
    impose: stalledRequests,
  },
  downloads: { title: "40 at a time download a record of a million steps", impose: downloads },
  solver: { title: "Hints, and reviews of 50 boards, from 4x4 to 20x20", impose: solving },
  requests: {
    title: "70 at a time ask for pages, metrics, a full room and new rooms",
    impose: requests,
  },
  clubs: { title: "50 at a time make, rename, join and read people and clubs", impose: clubs },
  mixed: {
    title: "Downloads, moves, chat, reconnects, bots and the solver together",
    length: 3,
    async impose(user) {
      const parts = [
        downloads(user, await largeRecord(user)),
        moves(user, 50),
        chat(user, 100),
        reconnects(user, 50),
        bots(user, 15),
        solving(user),
      ];
      await Promise.all(parts.map((part) => user.undeterred(() => part)));
    },
  },
} satisfies Record<string, Burden>;
