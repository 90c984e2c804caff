import { request } from "./http";
import type { RaceRecord, RoomView, SettingsChange } from "./wire";

/** Of a locked room, only the code and the lock are told. */
export type RoomPreview = Pick<RoomView, "code" | "locked"> & Partial<RoomView>;

export const createRoom = (settings: SettingsChange = {}) =>
  request<{ code: string }>("POST", "api/rooms", settings);

export const getRoom = (code: string) =>
  request<RoomPreview>("GET", `api/rooms/${encodeURIComponent(code)}`);

export const getRace = (id: string) =>
  request<RaceRecord>("GET", `api/races/${encodeURIComponent(id)}`);

export const getServer = () => request<{ inviteUrl?: string }>("GET", "api/server");

export const logIn = (password: string) => request<void>("POST", "api/login", { password });
