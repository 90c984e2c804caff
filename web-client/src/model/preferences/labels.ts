import { t } from "../../ui/i18n";
import type { Preferences } from "./schema";

/** In a blind game, all tiles are called the same. */
export type Labels = Preferences["labels"] | "blind";

export function labelOf(tile: number, labels: Labels): string {
  if (labels === "blind")
    return t({ message: "tile", comment: "Read out in place of a hidden tile’s number" });
  return labels === "hex" ? tile.toString(16).toUpperCase() : String(tile);
}
