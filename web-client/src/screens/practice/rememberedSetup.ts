import { drawSeed } from "../../model/puzzle/deal";
import { stored } from "../../model/storage/stored";
import { navigate } from "../../ui/router";
import { type Game, queryOf, readSetup, type Setup, seedIn } from "./setup";

/** The setup played last, as its query. */
const remembered = stored<string>({
  key: "practice",
  version: 1,
  fallback: "",
  revive: (data) => queryOf(readSetup(new URLSearchParams(String(data)))).toString(),
});

const usualSetup = () => readSetup(new URLSearchParams(remembered.peek()));

const KEYS = ["size", "deal", "format", "seed", "board", "goal", "blind"];

/** The game that an address asks for, or the usual one. Throws a `NotationError` if it asks wrongly. */
export function gameAt(query: URLSearchParams): Game {
  const setup = KEYS.some((key) => query.has(key)) ? readSetup(query) : usualSetup();
  return { ...setup, seed: seedIn(query) ?? drawSeed() };
}

/** A pasted board cannot be dealt anew, so the usual setup follows it. */
export function setupAfter(setup: Setup): Setup {
  return setup.deal.kind === "custom" ? usualSetup() : setup;
}

/** Makes a reload, and the next visit, come back to `setup`. A drawn seed is not kept. */
export function rememberSetup(setup: Setup, seed?: string): void {
  const usual = queryOf({ ...setup, seed: undefined }).toString();
  if (setup.deal.kind !== "custom" && usual !== remembered.peek()) remembered.set(usual);
  const search = `?${queryOf({ ...setup, seed })}`;
  if (search !== location.search) navigate(`practice${search}`, { replace: true });
}
