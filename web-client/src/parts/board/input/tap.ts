import { type Board, columnOf, rowOf } from "../../../model/puzzle/board";
import { cellAt } from "./geometry";
import type { Press } from "./gesture";

/** The width of a fingertip. */
const FINGER_PIXELS = 44;

/**
 * The cell that a finger meant. Only the gap's row and column can move, so where cells are
 * narrower than a fingertip, a near miss counts as a tap on the nearer of the two.
 */
export function tappedCell(board: Board, { point, cellPixels }: Press): number {
  const [column, row] = [columnOf(board, board.gap) + 0.5, rowOf(board, board.gap) + 0.5];
  const [offColumn, offRow] = [Math.abs(point.x - column), Math.abs(point.y - row)];
  const reach = FINGER_PIXELS / 2 / cellPixels;
  if (Math.min(offColumn, offRow) > reach) return cellAt(point, board);
  return cellAt(offRow <= offColumn ? { x: point.x, y: row } : { x: column, y: point.y }, board);
}
