import { isStep, type Step, TRAVEL } from "./step";

export const MIN_SIDE = 2;
export const MAX_SIDE = 20;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Board extends Size {
  /** Row by row, with 0 for the gap. */
  readonly cells: readonly number[];
  /** The index of the gap in `cells`. */
  readonly gap: number;
}

/** Trusts its arguments; what a person gives goes through `readBoard`. */
export function boardOf({ width, height }: Size, cells: readonly number[]): Board {
  return { width, height, cells, gap: cells.indexOf(0) };
}

export function wonBoard(size: Size): Board {
  const count = size.width * size.height;
  const cells = Array.from({ length: count }, (_, cell) => (cell + 1) % count);
  return boardOf(size, cells);
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function columnOf({ width }: Size, cell: number): number {
  return cell % width;
}

export function rowOf({ width }: Size, cell: number): number {
  return Math.floor(cell / width);
}

export function cellsApart(size: Size, a: number, b: number): number {
  return (
    Math.abs(columnOf(size, a) - columnOf(size, b)) + Math.abs(rowOf(size, a) - rowOf(size, b))
  );
}

export function isWon({ cells, gap }: Board): boolean {
  return gap === cells.length - 1 && cells.every((tile, cell) => cell === gap || tile === cell + 1);
}

/** The Manhattan distance: no solution is shorter. */
export function distance(board: Board): number {
  return board.cells.reduce(
    (sum, tile, cell) => (tile === 0 ? sum : sum + cellsApart(board, cell, tile - 1)),
    0,
  );
}

/** Each step is one swap and moves the gap by one cell, so those two parities always agree. */
export function isSolvable(board: Board): boolean {
  const last = board.cells.length - 1;
  const homes = board.cells.map((tile) => (tile === 0 ? last : tile - 1));
  let swaps = 0;
  for (let cell = 0; cell <= last; cell++) {
    for (let home = homes[cell] ?? cell; home !== cell; home = homes[cell] ?? cell) {
      swapCells(homes, cell, home);
      swaps++;
    }
  }
  return swaps % 2 === cellsApart(board, board.gap, last) % 2;
}

export function swapCells(cells: number[], a: number, b: number): void {
  const first = cells[a] ?? 0;
  cells[a] = cells[b] ?? 0;
  cells[b] = first;
}

/** The cell whose tile would slide into `gap`, unless that lies over an edge. */
function sourceOf(size: Size, gap: number, step: Step): number | undefined {
  const x = columnOf(size, gap) - TRAVEL[step].x;
  const y = rowOf(size, gap) - TRAVEL[step].y;
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? y * size.width + x : undefined;
}

export function tileMovedBy(board: Board, step: Step): number | undefined {
  const source = sourceOf(board, board.gap, step);
  return source === undefined ? undefined : board.cells[source];
}

/** The board after `step`, or undefined where no tile can slide that way. */
export function after(board: Board, step: Step): Board | undefined {
  return afterAll(board, step);
}

/** The board after every one of `steps`, or undefined if any of them is illegal. */
export function afterAll(board: Board, steps: string): Board | undefined {
  const cells = board.cells.slice();
  let gap = board.gap;
  for (const step of steps) {
    const source = isStep(step) ? sourceOf(board, gap, step) : undefined;
    if (source === undefined) return undefined;
    swapCells(cells, gap, source);
    gap = source;
  }
  return { width: board.width, height: board.height, cells, gap };
}

/** The steps that slide the whole run from `cell` to the gap; none if the two are not in line. */
export function stepsToSlide(board: Board, cell: number): string {
  if (board.cells[cell] === undefined) return "";
  const right = columnOf(board, cell) - columnOf(board, board.gap);
  const down = rowOf(board, cell) - rowOf(board, board.gap);
  if (down === 0) return (right > 0 ? "L" : "R").repeat(Math.abs(right));
  if (right === 0) return (down > 0 ? "U" : "D").repeat(Math.abs(down));
  return "";
}
