// The largest things that the protocol allows.
import { Board } from "../../peers/board.ts";
import { repeat } from "../waiting.ts";
import type { HeavyUser, Member } from "./user.ts";

const accented = (characters: number, accents: number) =>
  `x${"\u0301".repeat(accents)}`.repeat(characters);

export const LONGEST_NAME = accented(24, 11);
export const LONGEST_CHAT = accented(500, 15);
export const LARGEST_COURSE = { width: 20, height: 20, format: "marathon", count: 50 };
export const DEEPEST_WALKS = { ...LARGEST_COURSE, deal: "walk", depth: 10_000 };
/** On a board from `nearlyWon`, this is legal, wins nothing and ends where it began. */
export const LONGEST_MOVE = "DU".repeat(500);

export const times = (length: number): number[] => Array.from({ length }, (_, index) => index);

function won(side: number): Board {
  const row = (y: number) => times(side).map((x) => (y * side + x + 1) % side ** 2);
  return new Board(
    times(side)
      .map((y) => row(y).join(" "))
      .join("/"),
  );
}

export function nearlyWon(side: number): string {
  const board = won(side);
  board.play("R");
  return board.toString();
}

export function shuffled(side: number): string {
  const board = won(side);
  for (let step = 0; step < 20_000; step++) board.play("UDLR".charAt(Math.random() * 4));
  return board.toString();
}

export interface Crowd {
  code: string;
  host: Member;
  members: Member[];
}

/** A room of members who all ask for the longest name. The first hundred are players. */
export async function crowd(user: HeavyUser, size: number, settings = {}): Promise<Crowd> {
  const code = await user.room(settings);
  const host = await user.join(code, { name: LONGEST_NAME });
  const members = [host];
  let asked = 1;
  await repeat(size - 1, 16, async () => {
    const role = asked++ < 100 ? "player" : "spectator";
    const member = await user.undeterred(() => user.join(code, { name: LONGEST_NAME, role }));
    if (member) members.push(member);
  });
  return { code, host, members };
}

export async function start({ host }: Crowd): Promise<string> {
  host.client.send({ type: "start" });
  return (await host.client.next("go")).race;
}

/** Plays a race of ten racers who each take 100,000 steps, and gives its record's address. */
export async function largeRecord(user: HeavyUser): Promise<string> {
  const room = await crowd(user, 10, { board: nearlyWon(4) });
  const race = await start(room);
  const results = room.host.client.next("results");
  for (const { client } of room.members) {
    for (const batch of times(100)) {
      const steps = batch < 99 ? LONGEST_MOVE : `${LONGEST_MOVE.slice(2)}L`;
      client.send({ type: "move", race, seq: batch * LONGEST_MOVE.length, steps });
    }
  }
  await results;
  return `/api/races/${race}`;
}
