import { afterAll, type Board, distance, isWon } from "./board";
import type { Course } from "./course";

/** How far one player has come along a course. */
export interface Position {
  readonly course: Course;
  /** The index of `board` in the course. It stays on the last board once that is won. */
  readonly stage: number;
  readonly board: Board;
  /** The number of steps played, over all boards. */
  readonly seq: number;
  readonly finished: boolean;
}

export function startOf(course: Course): Position {
  const [first] = course;
  if (!first) throw new RangeError("A course needs at least one board.");
  return positionAt(course, 0, first, 0);
}

/** The position with `board` at `stage`. A won board gives way to the next one at once. */
export function positionAt(course: Course, stage: number, board: Board, seq: number): Position {
  if (!isWon(board)) return { course, stage, board, seq, finished: false };
  const next = course[stage + 1];
  return next
    ? { course, stage: stage + 1, board: next, seq, finished: false }
    : { course, stage: course.length - 1, board, seq, finished: true };
}

/** Plays all of `steps`, or none if one is illegal. Steps after the last win are dropped. */
export function advance(from: Position, steps: string): Position | undefined {
  let position = from;
  for (const step of steps) {
    if (position.finished) break;
    const board = afterAll(position.board, step);
    if (!board) return undefined;
    position = positionAt(position.course, position.stage, board, position.seq + 1);
  }
  return position;
}

/** True from the first step on a board until that board is won. A blind game hides it meanwhile. */
export function isBegun({ course, stage, board, finished }: Position): boolean {
  return !finished && board !== course[stage];
}

/** The distance of this board and of all those still to come. */
export function distanceLeft({ course, stage, board }: Position): number {
  return distance(board) + distanceFrom(course, stage + 1);
}

/** From 0 at the start to 1 at the finish. */
export function shareDone(position: Position): number {
  if (position.finished) return 1;
  return Math.max(0, 1 - distanceLeft(position) / distanceFrom(position.course, 0));
}

// Standings ask for these on every step of every racer, and a course may hold fifty large boards.
const boardDistances = new WeakMap<Course, readonly number[]>();

function distanceFrom(course: Course, stage: number): number {
  const distances = boardDistances.get(course) ?? course.map(distance);
  boardDistances.set(course, distances);
  return distances.slice(stage).reduce((sum, each) => sum + each, 0);
}
