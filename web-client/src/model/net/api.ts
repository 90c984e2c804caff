import { withOwnName } from "./givenNames";
import { reach, request } from "./http";
import type { RaceRecord, Review, RoomView, SettingsChange, Solution } from "./wire";

/** A room with a password reveals only `code` and `locked`. */
export type RoomPreview = Pick<RoomView, "code" | "locked"> & Partial<RoomView>;

export const createRoom = (settings: SettingsChange = {}) =>
  request<{ code: string }>("POST", "api/rooms", settings);

export async function getRoom(code: string): Promise<RoomPreview> {
  const room = await request<RoomPreview>("GET", `api/rooms/${encodeURIComponent(code)}`);
  return { ...room, members: room.members?.map(withOwnName) };
}

const raceRoute = (id: string) => `api/races/${encodeURIComponent(id)}`;

export async function getRace(id: string): Promise<RaceRecord> {
  const record = await request<RaceRecord>("GET", raceRoute(id));
  return { ...record, players: record.players.map(withOwnName) };
}

/** Gives nothing while the solver is still at work. */
export const getReview = (id: string) =>
  request<Review | undefined>("GET", `${raceRoute(id)}/review`);

export const createGhostRoom = (id: string) =>
  request<{ code: string }>("POST", `${raceRoute(id)}/ghosts`);

export const getHint = (board: string) => request<Solution>("POST", "api/hint", { board });

export const getServer = () => request<{ inviteUrl?: string }>("GET", "api/server");

const HEALTH_TIMEOUT_MS = 4_000;

/** Fails if the server is down. It needs no password, and a proxy that hides the route passes. */
export async function checkHealth(): Promise<void> {
  const signal = AbortSignal.timeout(HEALTH_TIMEOUT_MS);
  const { status } = await reach("healthz", { signal, cache: "no-store" });
  if (status >= 500) throw new Error("The server is down.");
}

export const logIn = (password: string) => request<void>("POST", "api/login", { password });
