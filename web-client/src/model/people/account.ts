import { request, requestBatch } from "../net/http";
import type { Settings, Status } from "../net/wire";
import { forgetName, rememberName } from "../room/names";
import type { Person } from "./person";

export interface OwnRace {
  readonly id: string;
  readonly startedAt: string;
  readonly size: string;
  readonly format: Settings["format"];
  readonly racers: number;
  readonly status: Status;
  readonly place?: number;
  readonly timeMs?: number;
}

export const EXPORT_ROUTE = "api/me/export";

export const getOwnRaces = (before?: string) =>
  requestBatch<OwnRace>("api/me/races", "races", before);

export async function rename(name: string): Promise<void> {
  await request("POST", "api/me", { name });
  rememberName(name);
}

export async function beForgotten(): Promise<void> {
  await request("DELETE", "api/me");
  forgetName();
}

export const getKey = () => request<{ key: string }>("GET", "api/me/key");

/** Shuts out every other device. */
export const replaceKey = () => request<{ key: string }>("POST", "api/me/key");

/** The person whose key this is. The browser stays who it was. */
export const getKeyHolder = (key: string) =>
  request<Person>("GET", "api/me", undefined, { "Fifteen-Key": key });

/** Makes this browser the person whose key this is. */
export async function adoptKey(key: string): Promise<void> {
  const { name } = await request<{ name: string }>("POST", "api/me/device", { key });
  rememberName(name);
}
