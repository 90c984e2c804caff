import { ABANDONED } from "./averages";

/** The version of these types, in the browser's database and in exported files. */
export const HISTORY_VERSION = 2;

/** How a game differs from the plain one, for time with the tiles in view. New in version 2. */
export interface Variant {
  readonly goal?: "moves" | undefined;
  readonly blind?: true | undefined;
}

export function variantOf({ goal, blind }: { goal?: string | null; blind?: boolean }): Variant {
  return { ...(goal === "moves" && { goal }), ...(blind && { blind }) };
}

interface Result extends Variant {
  readonly id: string;
  /** When it was played, as `Date.toISOString` writes it, so that it sorts as text. */
  readonly at: string;
  readonly width: number;
  readonly height: number;
  readonly format: "single" | "marathon" | "relay";
  readonly boards: number;
  /** Null when it was abandoned. */
  readonly timeMs: number | null;
  /** Null for a solve from csTimer, which does not count them. */
  readonly steps: number | null;
}

export interface PracticeSolve extends Result {
  readonly kind: "practice";
  readonly deal: "random" | "walk" | "classic" | "custom";
  readonly depth?: number | undefined;
  /** A board that no seed deals: a pasted one, or csTimer's. */
  readonly board?: string | undefined;
  readonly seed: string | null;
  readonly slides: number | null;
  readonly hinted: boolean;
  readonly retried: boolean;
  /** Whether `timeMs` includes csTimer's "+2". */
  readonly penalty?: true | undefined;
}

export interface RaceResult extends Result {
  readonly kind: "race";
  /** Null if it came from CSV, which has no ids. */
  readonly race: string | null;
  readonly place?: number | undefined;
  readonly racers: number;
}

export type Solve = PracticeSolve | RaceResult;

/**
 * Whether a solve takes part in bests and averages: a first, unaided go at a dealt board. The
 * clock starts at the first move, so a solve that this move ends has no time to count.
 */
export function counts(solve: Solve): boolean {
  if (solve.kind === "race") return true;
  const untimed = solve.timeMs === 0 && solve.goal !== "moves";
  return !(solve.hinted || solve.retried || solve.deal === "custom" || untimed);
}

/** csTimer's early versions kept no dates. Their solves are filed under 1970. */
export function isDated({ at }: Solve): boolean {
  return at >= "1971";
}

export function timeOf(solve: Solve): number {
  return solve.timeMs ?? ABANDONED;
}

/** Steps that nobody counted are no best. */
export function stepsOf(solve: Solve): number {
  return solve.steps ?? ABANDONED;
}

/** What its game is played for, of which less is better: moves, or else milliseconds. */
export function scoreOf(solve: Solve): number {
  return solve.goal === "moves" && solve.timeMs !== null ? stepsOf(solve) : timeOf(solve);
}

/** Steps a second, for a finished solve that took any time. */
export function tpsOf({ steps, timeMs }: Solve): number | undefined {
  return timeMs && steps !== null ? (steps * 1000) / timeMs : undefined;
}

export type Puzzle = Pick<Result, "width" | "height" | "format" | "boards" | keyof Variant> &
  Partial<Pick<PracticeSolve, "deal" | "depth">>;

/** Solves are compared only within a puzzle. A short shuffle is a puzzle of its own. */
export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  const sameCourse = a.width === b.width && a.height === b.height && a.boards === b.boards;
  const sameGame = a.format === b.format && a.goal === b.goal && a.blind === b.blind;
  return sameCourse && sameGame && a.deal === b.deal && a.depth === b.depth;
}
