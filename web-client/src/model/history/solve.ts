import { ABANDONED } from "./averages";

/** The version of these types, in the browser's database and in exported files. */
export const HISTORY_VERSION = 1;

interface Result {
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
  return !(solve.hinted || solve.retried || solve.deal === "custom" || solve.timeMs === 0);
}

export function timeOf(solve: Solve): number {
  return solve.timeMs ?? ABANDONED;
}

/** Steps a second, for a finished solve that took any time. */
export function tpsOf({ steps, timeMs }: Solve): number | undefined {
  return timeMs ? (steps * 1000) / timeMs : undefined;
}

export type Puzzle = Pick<Result, "width" | "height" | "format" | "boards"> &
  Partial<Pick<PracticeSolve, "deal" | "depth">>;

/** Solves are compared only within a puzzle. A short shuffle is a puzzle of its own. */
export function samePuzzle(a: Puzzle, b: Puzzle): boolean {
  const sameCourse = a.width === b.width && a.height === b.height && a.boards === b.boards;
  return sameCourse && a.format === b.format && a.deal === b.deal && a.depth === b.depth;
}

export function puzzleName({ width, height, format, boards, deal, depth }: Puzzle): string {
  const formats = { single: "", marathon: ` marathon of ${boards}`, relay: " relay" };
  const deals = {
    random: "",
    walk: `, depth ${depth}`,
    classic: ", reversed",
    custom: ", pasted",
  };
  return `${width}×${height}${formats[format]}${deals[deal ?? "random"]}`;
}
