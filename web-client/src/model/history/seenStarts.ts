import { stored } from "../storage/stored";
import type { PracticeSolve } from "./solve";

type Start = Pick<PracticeSolve, "width" | "height" | "deal" | "depth" | "board" | "seed">;

const MOST_KEPT = 2_000;

/** Starts that the history cannot tell of: those given a hint, and those of deleted solves. */
export const seenStarts = stored<readonly string[]>({
  key: "seen",
  version: 1,
  fallback: [],
  revive: (data) => (Array.isArray(data) ? data.map(String) : undefined),
});

/** Equal for games that begin with the same board. Every format does, so it is left out. */
export function startKey({ width, height, deal, depth, board, seed }: Start): string {
  return board ?? [width, height, deal, depth, deal === "classic" ? "" : seed].join(" ");
}

export function markSeen(starts: readonly Start[]): void {
  // A board with no seed can be long, and is played again only as a pasted one, for no best.
  const keys = starts.filter(({ board, seed }) => seed && !board).map(startKey);
  seenStarts.update((seen) => [...new Set([...seen, ...keys])].slice(-MOST_KEPT));
}
