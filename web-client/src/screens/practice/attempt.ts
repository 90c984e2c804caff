import { type PracticeSolve, variantOf } from "../../model/history/solve";
import { drawSeed } from "../../model/puzzle/deal";
import { writeBoard } from "../../model/puzzle/notation";
import { advance, type Position, startOf } from "../../model/puzzle/position";
import { countSlides } from "../../model/puzzle/step";
import { courseOf, type Game } from "./setup";

/** One go at a game. */
export interface Attempt {
  readonly id: string;
  readonly game: Game;
  readonly position: Position;
  readonly steps: string;
  /** The monotonic time and the date of the first move. */
  readonly began: Moment | undefined;
  /** Milliseconds from the first move to each board's win. */
  readonly splits: readonly number[];
  readonly hinted: boolean;
}

export interface Moment {
  readonly ms: number;
  readonly date: Date;
}

export function attemptAt(game: Game): Attempt {
  const position = startOf(courseOf(game));
  return { id: drawSeed(), game, position, steps: "", began: undefined, splits: [], hinted: false };
}

/** The attempt after `steps`, or undefined if it is over or they are illegal. */
export function moved(attempt: Attempt, steps: string, now: Moment): Attempt | undefined {
  const position = attempt.position.finished ? undefined : advance(attempt.position, steps);
  if (!position) return undefined;
  const began = attempt.began ?? now;
  const won = position.stage + Number(position.finished);
  return {
    ...attempt,
    position,
    began,
    steps: attempt.steps + steps.slice(0, position.seq - attempt.position.seq),
    splits: Array.from(
      { length: won },
      (_, i) => attempt.splits[i] ?? Math.round(now.ms - began.ms),
    ),
  };
}

export function finalTime({ position, splits }: Attempt): number | undefined {
  return position.finished ? splits.at(-1) : undefined;
}

/** What history keeps of a game: enough to deal it again. */
export function originOf(game: Game, boards: number) {
  const { size, format, deal, seed } = game;
  return {
    width: size.width,
    height: size.height,
    format: format.kind,
    boards,
    deal: deal.kind,
    depth: deal.kind === "walk" ? deal.depth : undefined,
    board: deal.kind === "custom" ? writeBoard(deal.board) : undefined,
    seed,
    ...variantOf(game),
  };
}

/** The attempt as history keeps it, were it to end now; undefined before its first move. */
export function solveOf(attempt: Attempt, retried: boolean): PracticeSolve | undefined {
  const { id, game, began, steps, hinted } = attempt;
  return (
    began && {
      id,
      at: began.date.toISOString(),
      kind: "practice",
      ...originOf(game, attempt.position.course.length),
      timeMs: finalTime(attempt) ?? null,
      steps: steps.length,
      slides: countSlides(steps),
      hinted,
      retried,
    }
  );
}
