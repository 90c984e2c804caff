import type { Size } from "../../../model/puzzle/board";

/** A place on the board, in cells from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The places that a pointer has passed since its last event, and how large a cell is on screen. */
export function locate(event: PointerEvent, element: Element, size: Size) {
  const { left, top, width } = element.getBoundingClientRect();
  const cellPixels = width / size.width || 1;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({
    x: (clientX - left) / cellPixels,
    y: (clientY - top) / cellPixels,
  });
  // Browsers merge moves to one a frame. Pages on plain HTTP cannot ask for the merged ones.
  const merged = event.getCoalescedEvents?.() ?? [];
  const path = (merged.length > 0 ? merged : [event]).map(pointOf);
  return { point: pointOf(event), path, cellPixels, pointOf };
}

export function clamp({ x, y }: Point, { width, height }: Size): Point {
  const within = (value: number, limit: number) => Math.min(Math.max(value, 0), limit - 1e-6);
  return { x: within(x, width), y: within(y, height) };
}

export function isOnBoard({ x, y }: Point, { width, height }: Size): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** The cell under `point`, or the nearest one. */
export function cellAt(point: Point, size: Size): number {
  const { x, y } = clamp(point, size);
  return Math.floor(y) * size.width + Math.floor(x);
}

/**
 * The board's cells that a straight line from `from` to `to` enters, in order. It never cuts a
 * corner, so each shares a side with the one before.
 */
export function* cellsCrossed(from: Point, to: Point, size: Size): Generator<number> {
  let [x, y] = [Math.floor(from.x), Math.floor(from.y)];
  const [endX, endY] = [Math.floor(to.x), Math.floor(to.y)];
  /** How far along the line it leaves the current column or row. */
  const exit = (cell: number, end: number, start: number, stop: number) =>
    cell === end ? Infinity : (cell + (end > cell ? 1 : 0) - start) / (stop - start);

  while (x !== endX || y !== endY) {
    if (exit(x, endX, from.x, to.x) <= exit(y, endY, from.y, to.y)) x += Math.sign(endX - x);
    else y += Math.sign(endY - y);
    if (isOnBoard({ x, y }, size)) yield y * size.width + x;
  }
}
