import { navigate } from "../app/router";
import { drawSeed } from "../puzzle/deal";
import { NotationError } from "../puzzle/notation";
import { stored } from "../storage/stored";
import { type Game, queryOf, readSetup, type Setup, STANDARD, seedIn } from "./setup";

/** The setup played last, as its query. */
const remembered = stored<string>({
  key: "practice",
  version: 1,
  fallback: "",
  revive: (data) => (typeof data === "string" ? data : undefined),
});

const KEYS = ["size", "deal", "format", "seed", "board"];

/** The game that an address asks for; else the usual one, with the reason if it asked wrongly. */
export function gameAt(query: URLSearchParams): { game: Game; refusal?: string } {
  const asked = KEYS.some((key) => query.has(key));
  try {
    const setup = readSetup(asked ? query : new URLSearchParams(remembered.peek()));
    return { game: { ...setup, seed: seedIn(query) ?? drawSeed() } };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const refusal = `${error.message} Here is a standard board instead.`;
    return { game: { ...STANDARD, seed: drawSeed() }, refusal };
  }
}

/** A pasted board cannot be dealt anew, so the usual setup follows it. */
export function setupAfter(setup: Setup): Setup {
  return setup.deal.kind === "custom" ? gameAt(new URLSearchParams()).game : setup;
}

/** Makes a reload, and the next visit, come back to `setup`. A drawn seed is not kept. */
export function keepToSetup(setup: Setup, seed?: string): void {
  const usual = queryOf({ ...setup, seed: undefined }).toString();
  if (setup.deal.kind !== "custom" && usual !== remembered.peek()) remembered.set(usual);
  const search = `?${queryOf({ ...setup, seed })}`;
  if (search !== location.search) navigate(`practice${search}`, { replace: true });
}
