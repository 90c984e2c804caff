import type { Area } from "./useArea";

/** What a list needs, in ems. */
export interface ListShape {
  readonly width: number;
  readonly row: number;
  /** What each column has above its rows. */
  readonly head?: number;
}

export const COLUMN_GAP_EMS = 0.6;

/** The number of columns that lets `count` rows fill an area with the largest text. */
export function fitColumns(area: Area, count: number, shape: ListShape, largestPx: number) {
  const choices = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    const across = area.width / (columns * shape.width + index * COLUMN_GAP_EMS);
    const down = area.height / (rows * shape.row + (shape.head ?? 0));
    return { columns, rows, textPx: Math.min(across, down, largestPx) };
  });
  return choices.reduce((best, fit) => (fit.textPx > best.textPx ? fit : best));
}
