import type { ConnectionOptions } from "../net/connection";
import type { Trail } from "../net/outbox";
import { isRecord, stored } from "../storage/stored";

/** How to get into a room. */
export interface Entry extends Pick<ConnectionOptions, "join" | "trail"> {
  readonly againstBot?: boolean;
}

export interface Seat {
  readonly code: string;
  readonly id: string;
  readonly name: string;
  readonly token: string;
  readonly trail?: Trail;
}

const SEATS_KEPT = 10;

function seatsIn(area: "session" | "local") {
  return stored<readonly Seat[]>({
    key: "seats",
    version: 1,
    area,
    fallback: [],
    revive: (data) => (Array.isArray(data) ? data.filter(isSeat) : undefined),
  });
}

function isSeat(data: unknown): data is Seat {
  if (!isRecord(data)) return false;
  const { code, id, name, token, trail } = data;
  const texts = [code, id, name, token, ...(isRecord(trail) ? [trail.steps] : [])];
  return texts.every((text) => typeof text === "string");
}

// Each tab has its own seat, so two tabs can be two players. The browser's list is for the
// player who closed the tab and opens the invitation again.
const ofTab = seatsIn("session");
const ofBrowser = seatsIn("local");
const pendingEntries = new Map<string, Entry>();

/** Lets this tab skip the join form the next time it opens this room. */
export function setPendingEntry(code: string, entry: Entry): void {
  pendingEntries.set(code, entry);
}

/** This tab's pending entry or saved seat, if it has one. Either skips the join form. */
export function takeEntry(code: string, watching: boolean): Entry | undefined {
  const seat = watching ? undefined : ofTab.peek().find((each) => each.code === code);
  const entry = pendingEntries.get(code) ?? (seat && entryFor(seat));
  pendingEntries.delete(code);
  return entry;
}

export function entryFor({ token, trail }: Seat): Entry {
  return { join: { token }, trail };
}

/** The seats that any tab of this browser has had in a room, latest first. */
export function earlierSeats(code: string): Seat[] {
  return ofBrowser.peek().filter((seat) => seat.code === code);
}

export function keepSeat(seat: Seat): void {
  const first = (others: Seat[]) => [seat, ...others].slice(0, SEATS_KEPT);
  ofTab.update((seats) => first(seats.filter(({ code }) => code !== seat.code)));
  ofBrowser.update((seats) => first(seats.filter(({ token }) => token !== seat.token)));
}

export function forgetSeat(token: string | undefined): void {
  for (const list of [ofTab, ofBrowser]) {
    list.update((seats) => seats.filter((seat) => seat.token !== token));
  }
}
