import { type ReadonlySignal, signal } from "@preact/signals";
import { codeOf, request } from "../net/http";

export type ClubRole = "owner" | "admin" | "member";

export interface Person {
  readonly id: string;
  readonly name: string;
  /** `room` is the code of the club's room, while it is open. */
  readonly clubs: readonly { id: string; name: string; role: ClubRole; room?: string }[];
  readonly bests: readonly { size: string; timeMs: number; race: string }[];
}

/** How long a race waits for its racer to become a person. */
export const PATIENCE_MS = 3_000;

let asked = false;
let making: Promise<Person> | undefined;

const current = signal<Person | null | undefined>(undefined, {
  watched() {
    if (asked) return;
    loadPerson().catch(() => {
      // The next screen asks again, such as the one after a private server's login.
      asked = false;
      current.value ??= null;
    });
  },
});

/** Who this browser is: null for a guest, and undefined until the server has said. */
export const person: ReadonlySignal<Person | null | undefined> = current;

/** Asks the server again, since another tab or device may have changed the answer. */
export async function loadPerson(): Promise<Person | null> {
  asked = true;
  // With `optional`, a guest gets no content in place of a refusal, which browsers log as an error.
  const found = await request<Person | undefined>("GET", "api/me?optional").catch((failure) => {
    if (codeOf(failure) !== "unknown_key") throw failure;
  });
  current.value = found ?? null;
  return found ?? null;
}

/** This browser's person, who is made with `name` if there is none. */
export function requirePerson(name: string): Promise<Person> {
  making ??= loadPerson()
    .then((known) => known ?? createPerson(name))
    .finally(() => (making = undefined));
  return making;
}

async function createPerson(name: string): Promise<Person> {
  const made = await request<Pick<Person, "id" | "name">>("POST", "api/people", { name });
  const fresh = { id: made.id, name: made.name, clubs: [], bests: [] };
  current.value = fresh;
  return fresh;
}

/** Like `requirePerson`, but never fails or takes long: a guest can race too. */
export async function ensurePerson(name: string): Promise<Person | null> {
  const patience = () => new Promise<null>((done) => setTimeout(done, PATIENCE_MS, null));
  return current.peek() ?? Promise.race([requirePerson(name).catch(() => null), patience()]);
}

/** Gives the new club's id. With `room`, the people seated there come along. */
export async function makeClub(name: string, room?: string): Promise<string> {
  const create = (timeZone: string) =>
    request<{ id: string }>("POST", "api/clubs", { name, timeZone, room });
  const { id } = await create(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((failure) => {
    // The browser's zone may be newer than the server's list.
    if (codeOf(failure) !== "bad_message") throw failure;
    return create("UTC");
  });
  // The club is made, whether or not the list of clubs can be brought up to date.
  await loadPerson().catch(() => {});
  return id;
}
