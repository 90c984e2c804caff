import type { Preferences } from "./schema";

export type Labels = Preferences["labels"];

export function labelOf(tile: number, labels: Labels): string {
  return labels === "hex" ? tile.toString(16).toUpperCase() : String(tile);
}
