import { type Board, cellsApart, columnOf, rowOf } from "../../../model/puzzle/board";

/** A tile on its way, in cells. */
export interface Slide {
  readonly tile: number;
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  readonly ms: number;
  start?: number;
  x: number;
  y: number;
}

/** A slide starts part of the way along, so that the first frame shows movement. */
const HEAD_START_MS = 1000 / 60;
/** The last fraction of a slide is too small to see, so it is skipped. */
const ARRIVED = 0.015;
/** Further than this is a new position rather than a few steps, and is shown at once. */
const MAX_SLIDE_CELLS = 2;

/** Where tiles are drawn while they catch up with the board, and which cells that changes. */
export class Motion {
  /** By tile. */
  readonly slides = new Map<number, Slide>();
  /** The cells to draw again; whoever draws them clears it. */
  readonly stale = new Set<number>();

  constructor(public board: Board) {}

  /** Follows to `next`, of the same size. A tile still sliding turns from where it is. */
  follow(next: Board, ms: number): void {
    const before = this.board;
    this.board = next;
    const changed: number[] = [];
    for (let cell = 0; cell < next.cells.length; cell++) {
      if (next.cells[cell] !== before.cells[cell]) changed.push(cell);
    }
    for (const cell of changed) this.stale.add(cell);
    for (const slide of this.slides.values()) this.invalidate(slide);
    if (ms === 0 || !changed.every((cell) => this.startSlide(before, cell, ms))) {
      this.slides.clear();
    }
  }

  /** Moves every slide on to `now`, and drops those that have arrived. */
  advance(now: number): void {
    for (const slide of this.slides.values()) {
      this.invalidate(slide);
      slide.start ??= now - HEAD_START_MS;
      const eased = (1 - (now - slide.start) / slide.ms) ** 3;
      const left = eased < ARRIVED ? 0 : eased;
      slide.x = slide.toX + (slide.fromX - slide.toX) * left;
      slide.y = slide.toY + (slide.fromY - slide.toY) * left;
      if (left === 0) this.slides.delete(slide.tile);
    }
  }

  invalidateAll(): void {
    for (let cell = 0; cell < this.board.cells.length; cell++) this.stale.add(cell);
  }

  private startSlide(before: Board, cell: number, ms: number): boolean {
    const tile = this.board.cells[cell];
    if (!tile) return true;
    const from = before.cells.indexOf(tile);
    if (cellsApart(before, from, cell) > MAX_SLIDE_CELLS) return false;
    const { x, y } = this.slides.get(tile) ?? { x: columnOf(before, from), y: rowOf(before, from) };
    const [toX, toY] = [columnOf(before, cell), rowOf(before, cell)];
    this.slides.set(tile, { tile, fromX: x, fromY: y, toX, toY, ms, x, y });
    return true;
  }

  /** Marks every cell that the tile covers now or will on the rest of its way. */
  private invalidate({ x, y, toX, toY }: Slide): void {
    for (let row = Math.min(Math.floor(y), toY); row <= Math.max(Math.ceil(y), toY); row++) {
      for (let at = Math.min(Math.floor(x), toX); at <= Math.max(Math.ceil(x), toX); at++) {
        this.stale.add(row * this.board.width + at);
      }
    }
  }
}
