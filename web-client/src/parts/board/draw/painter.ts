import { type Board, columnOf, rowOf } from "../../../model/puzzle/board";
import { everyFrame, stopFrames } from "../frames";
import { leftOfTile } from "../reveal";
import { Motion } from "./motion";
import type { TileBrush } from "./tileBrush";

/** Keeps a canvas showing a board of one size: once a frame at most, and only where it changed. */
export class Painter {
  private readonly motion: Motion;
  private brush: TileBrush | undefined;
  /** When the tiles began to vanish, if they have. */
  private revealStart: number | undefined;

  constructor(board: Board) {
    this.motion = new Motion(board);
  }

  /** Draws everything now: a canvas that was just resized is blank. */
  repaint(brush: TileBrush): void {
    this.brush = brush;
    this.motion.invalidateAll();
    if (this.paint(performance.now())) everyFrame(this.paint);
  }

  show(board: Board, slideMs: number, reveal: boolean): void {
    this.motion.follow(board, slideMs);
    if (reveal) {
      this.revealStart ??= slideMs > 0 ? performance.now() : -Infinity;
    } else if (this.revealStart !== undefined) {
      this.revealStart = undefined;
      this.motion.invalidateAll();
    }
    everyFrame(this.paint);
  }

  stop(): void {
    stopFrames(this.paint);
  }

  private readonly paint = (now: number): boolean => {
    const { motion, brush, revealStart } = this;
    if (!brush) return false;
    const { board, slides, stale } = motion;
    const tiles = board.cells.length - 1;
    const scaleOf = (tile: number) =>
      revealStart === undefined ? 1 : leftOfTile(tile, tiles, now - revealStart);

    motion.advance(now);
    if (revealStart !== undefined) motion.invalidateAll();
    for (const cell of stale) {
      const [x, y, tile] = [columnOf(board, cell), rowOf(board, cell), board.cells[cell]];
      brush.clear(x, y);
      if (tile && !slides.has(tile)) brush.draw(tile, x, y, scaleOf(tile));
    }
    stale.clear();
    for (const { tile, x, y } of slides.values()) brush.draw(tile, x, y, scaleOf(tile));
    return slides.size > 0 || (revealStart !== undefined && scaleOf(tiles) > 0);
  };
}
