import { request, requestBatch } from "../net/http";
import type { Phase, Settings, Status } from "../net/wire";
import type { ClubRole } from "../people/person";

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly role: ClubRole;
  readonly races: number;
  readonly wins: number;
  readonly rating: number;
  /** Days in a row on which they played the daily board. */
  readonly streak: number;
}

export interface ClubSettings {
  readonly name: string;
  readonly timeZone: string;
  readonly open: boolean;
}

export interface Club extends ClubSettings {
  readonly id: string;
  readonly members: readonly Member[];
  /** Absent for someone who is not a member. */
  readonly you?: ClubRole;
  readonly room?: { code: string; phase: Phase; present: string[] };
}

export interface Result {
  readonly person?: string;
  readonly name: string;
  readonly status: Status;
  readonly place?: number;
  readonly timeMs?: number;
  readonly moves: number;
  /** A daily attempt's record, unless it would give today's board away. */
  readonly race?: string;
}

export interface Daily {
  readonly date: string;
  readonly size: string;
  readonly played: boolean;
  readonly results: readonly Result[];
  /** For a past day, the record that has every attempt. */
  readonly replay?: string;
}

export interface ClubRace {
  readonly id: string;
  readonly startedAt: string;
  readonly size: string;
  readonly format: Settings["format"];
  readonly void: boolean;
  readonly counts: boolean;
  readonly players: readonly Result[];
}

export interface ClubSeries {
  /** That of its last race. */
  readonly id: string;
  readonly lastStartedAt: string;
  readonly kind: Settings["series"];
  readonly races: readonly string[];
  /** The one team that won, if there is one. */
  readonly team?: number;
  readonly podium: readonly { name: string; place: number; score: number }[];
}

export type Period = "week" | "month" | "all";

export interface TableRow {
  readonly person: string;
  readonly name: string;
  readonly races: number;
  readonly wins: number;
  readonly rating: number;
  readonly sizes: readonly { size: string; bestMs: number; averageOfFiveMs?: number }[];
}

export interface MemberHistory {
  readonly ratings: readonly { at: string; rating: number }[];
  readonly versus: readonly { person: string; name: string; ahead: number; behind: number }[];
}

/** What a club's stage and overlay know of it. */
export interface ClubScreen {
  readonly club: string;
  readonly room?: { code: string; key: string };
}

export const getClubScreen = (token: string) =>
  request<ClubScreen>("GET", `api/screens/${encodeURIComponent(token)}`);

export type ClubApi = ReturnType<typeof clubApi>;

/** The routes of one club. */
export function clubApi(id: string) {
  const club = `api/clubs/${encodeURIComponent(id)}`;
  const member = (person: string) => `${club}/members/${person}`;
  return {
    csv: `${club}/races.csv`,
    get: () => request<Club>("GET", club),
    change: (settings: Partial<ClubSettings>) => request<void>("POST", club, settings),
    delete: () => request<void>("DELETE", club),
    join: () => request<void>("POST", `${club}/members`),
    history: (person: string) => request<MemberHistory>("GET", member(person)),
    setRole: (person: string, role: ClubRole) => request<void>("POST", member(person), { role }),
    remove: (person: string) => request<void>("DELETE", member(person)),
    blocked: () => request<{ people: { id: string; name: string }[] }>("GET", `${club}/blocked`),
    unblock: (person: string) => request<void>("DELETE", `${club}/blocked/${person}`),
    screen: () => request<{ token: string }>("GET", `${club}/screen`),
    openRoom: () => request<{ code: string }>("POST", `${club}/room`),
    openDaily: () => request<{ code: string }>("POST", `${club}/daily`),
    daily: (date?: string) => request<Daily>("GET", `${club}/daily${date ? `?date=${date}` : ""}`),
    table: (period: Period) =>
      request<{ rows: TableRow[] }>("GET", `${club}/table?period=${period}`),
    races: (before?: string) => requestBatch<ClubRace>(`${club}/races`, "races", before),
    series: (before?: string) => requestBatch<ClubSeries>(`${club}/series`, "series", before),
    setVoid: (race: string, isVoid: boolean) =>
      request<void>("POST", `${club}/races/${race}`, { void: isVoid }),
  };
}
