import { request, requestBatch } from "../../model/net/http";
import type { Phase } from "../../model/net/wire";

export interface ServerStatus {
  readonly version: string;
  readonly rooms: number;
  readonly sockets: number;
  readonly overloadLevel: number;
  readonly heapUsedBytes: number;
  readonly heapMaxBytes: number;
  readonly databaseBytes: number;
  /** Absent on PostgreSQL, whose disk the server cannot see. */
  readonly diskFreeBytes?: number;
  readonly storeFailing: boolean;
}

export interface ListedRoom {
  readonly code: string;
  readonly phase: Phase;
  readonly members: number;
  readonly spectators: number;
}

export interface ListedClub {
  readonly id: string;
  readonly name: string;
  readonly members: number;
  readonly races: number;
  readonly createdAt: string;
}

export const logIn = (password: string) => request<void>("POST", "api/admin/login", { password });

export const getStatus = () => request<ServerStatus>("GET", "api/admin/status");

export const getRooms = () => request<{ rooms: ListedRoom[] }>("GET", "api/admin/rooms");

export const closeRoom = (code: string) => request<void>("DELETE", `api/admin/rooms/${code}`);

export const getClubs = (before?: string) =>
  requestBatch<ListedClub>("api/admin/clubs", "clubs", before);

export const deleteClub = (id: string) => request<void>("DELETE", `api/admin/clubs/${id}`);

export const redact = (race: string, player: string, everywhere: boolean) =>
  request<void>("POST", "api/admin/redact", { race, player, everywhere });
