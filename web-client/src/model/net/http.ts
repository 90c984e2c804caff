import { signal } from "@preact/signals";
import { t } from "../../ui/i18n";
import { say } from "./reasons";

/** A refusal by the server, or "unreachable". Its message is fit to show to a player. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** True from the moment the server asks for its password until it has been given. */
export const loginNeeded = signal(false);

const TIMEOUT_MS = 15_000;

const unreachable = () =>
  new ApiError("unreachable", t("The server did not answer. Check your connection and try again."));

/** A fetch that gives up in time, with a message for the player. */
export function reach(route: string, options?: RequestInit): Promise<Response> {
  return fetch(route, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options }).catch(() => {
    throw unreachable();
  });
}

/**
 * Calls a route such as "api/rooms", which the browser resolves against the page's base.
 * Gives the answer's JSON, or undefined where there is none yet (202) or none at all (204).
 */
export async function request<Answer>(
  method: "GET" | "POST" | "DELETE",
  route: string,
  body?: object,
  headers?: Record<string, string>,
): Promise<Answer> {
  const response = await reach(route, {
    method,
    headers: { ...(body && { "Content-Type": "application/json" }), ...headers },
    body: body && JSON.stringify(body),
  });
  if (response.status === 202 || response.status === 204) return undefined as Answer;

  // An answer that is not JSON comes from a proxy whose server is down.
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  // The operator's routes ask for a password of their own.
  if (answer?.code === "unauthorized" && !route.startsWith("api/admin/")) loginNeeded.value = true;
  if (!answer?.code || !answer.message) throw unreachable();
  const more = await import("./requestReasons").catch(() => undefined);
  throw new ApiError(answer.code, say(answer, more?.REQUEST_REASONS));
}

/** A part of a long list. `next` asks for the part after it. */
export interface Batch<Row> {
  readonly rows: readonly Row[];
  readonly next?: string;
}

/** Calls a route that takes `?before=`, and answers with its rows under `field`. */
export async function requestBatch<Row>(
  route: string,
  field: string,
  before?: string,
): Promise<Batch<Row>> {
  const query = before ? `?${new URLSearchParams({ before })}` : "";
  const answer = await request<Record<string, Row[]> & { next?: string }>("GET", route + query);
  return { rows: answer[field] ?? [], next: answer.next };
}

/** The code of a refusal, such as "no_such_club". */
export function codeOf(failure: unknown): string | undefined {
  return failure instanceof ApiError ? failure.code : undefined;
}

/** What to tell a player about a failed request. */
export function messageOf(failure: unknown): string {
  return failure instanceof ApiError
    ? failure.message
    : t("Something went wrong. Please try again.");
}
