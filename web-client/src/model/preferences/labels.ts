import type { Preferences } from "./schema";

/** In a blind game, all tiles are called the same. */
export type Labels = Preferences["labels"] | "blind";

export function labelOf(tile: number, labels: Labels): string {
  if (labels === "blind") return "tile";
  return labels === "hex" ? tile.toString(16).toUpperCase() : String(tile);
}
