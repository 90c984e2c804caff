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
  readonly steps: number;
}

export interface PracticeSolve extends Result {
  readonly kind: "practice";
  readonly deal: "random" | "walk" | "classic" | "custom";
  readonly depth?: number | undefined;
  readonly board?: string | undefined;
  readonly seed: string;
  readonly slides: number;
  readonly hinted: boolean;
  readonly retried: boolean;
}

export interface RaceResult extends Result {
  readonly kind: "race";
  readonly race: string;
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

export function timeOf(solve: Solve): number {
  return solve.timeMs ?? ABANDONED;
}

/** What its game is played for, of which less is better: moves, or else milliseconds. */
export function scoreOf(solve: Solve): number {
  return solve.goal === "moves" && solve.timeMs !== null ? solve.steps : timeOf(solve);
}

/** Steps a second, for a finished solve that took any time. */
export function tpsOf({ steps, timeMs }: Solve): number | undefined {
  return timeMs ? (steps * 1000) / timeMs : undefined;
}

export type Puzzle = Pick<Result, "width" | "height" | "format" | "boards" | keyof Variant> &
  Partial<Pick<PracticeSolve, "deal" | "depth">>;

/** Solves are compared only within a puzzle. A short shuffle is a puzzle of its own. */
export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  const sameCourse = a.width === b.width && a.height === b.height && a.boards === b.boards;
  const sameGame = a.format === b.format && a.goal === b.goal && a.blind === b.blind;
  return sameCourse && sameGame && a.deal === b.deal && a.depth === b.depth;
}

export function puzzleName(puzzle: Puzzle): string {
  const { width, height, format, boards, deal, depth, goal, blind } = puzzle;
  const variant = `${goal ? ", fewest moves" : ""}${blind ? ", blind" : ""}`;
  const formats = { single: "", marathon: ` marathon of ${boards}`, relay: " relay" };
  const deals = {
    random: "",
    walk: `, depth ${depth}`,
    classic: ", reversed",
    custom: ", pasted",
  };
  return `${width}×${height}${formats[format]}${deals[deal ?? "random"]}${variant}`;
}
