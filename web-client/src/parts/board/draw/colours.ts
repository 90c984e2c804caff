import type { Preferences } from "../../../model/preferences/schema";
import { columnOf, rowOf, type Size } from "../../../model/puzzle/board";

export type ColourScheme = Preferences["colours"];

export const INK = "#1d1b22";

const PLAIN = "#f3e6cf";

/** One for each row of the tallest board: ten hues, then their pale twins. All carry dark ink. */
// biome-ignore format: a row for the hues and a row for their twins
const BANDS = [
  "#ff8a6b", "#ffcb57", "#6fd3b5", "#8fb8ff", "#cda4ff", "#b7dd62", "#ff9cc6", "#62cfe8", "#c9a583", "#b8b3c9",
  "#ffc9b9", "#ffebb0", "#bdeedd", "#cadcff", "#e8d5ff", "#e0f1b4", "#ffd3e6", "#b9ecf7", "#ead9c6", "#e4e1ec",
];

const HUES = BANDS.length / 2;

/** A tile's colour tells where its home is. */
export function colourOf(tile: number, size: Size, scheme: ColourScheme): string {
  const row = rowOf(size, tile - 1);
  const column = columnOf(size, tile - 1);
  const fringe = Math.min(row, column);
  switch (scheme) {
    case "fringe":
      return band(fringe);
    case "split":
      return band(2 * fringe + (row > column ? 1 : 0));
    case "grids":
      return gridColour(row, column, size);
    case "rows":
      return band(row);
    case "plain":
    case "picture":
      return PLAIN;
  }
}

/**
 * Large boards are sorted into halves, then quarters, and each quarter is solved by fringes. So the
 * top is warm and the bottom cool, a quarter has one hue, and every other fringe of it is pale.
 */
function gridColour(row: number, column: number, { width, height }: Size): string {
  const [rows, columns] = [Math.ceil(height / 2), Math.ceil(width / 2)];
  const quarter = 2 * Math.floor(row / rows) + Math.floor(column / columns);
  const fringe = Math.min(row % rows, column % columns);
  return band(quarter + (fringe % 2) * HUES);
}

function band(index: number): string {
  return BANDS[index % BANDS.length] ?? PLAIN;
}
