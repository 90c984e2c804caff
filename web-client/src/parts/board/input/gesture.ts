import type { Point } from "./geometry";

/** Where a pointer came down. */
export interface Press {
  readonly point: Point;
  /** The side of a cell on screen. */
  readonly cellPixels: number;
}

/** What one pointer does between its press and its release. */
export interface Gesture {
  move(point: Point): void;
  release?(): void;
}

/** Whether the pointer has gone further than a finger rolls during a tap. */
export function hasTravelled({ point, cellPixels }: Press, now: Point): boolean {
  const slopPixels = Math.min(20, Math.max(12, cellPixels / 4));
  return Math.hypot(now.x - point.x, now.y - point.y) * cellPixels >= slopPixels;
}
