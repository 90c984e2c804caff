import { after, type Board } from "../../model/puzzle/board";
import { parseBoard } from "../../model/puzzle/notation";
import { STEPS, type Step } from "../../model/puzzle/step";
import { CHAPTERS, type Chapter, matches, type Pattern, tilesOf } from "./chapters";

/** A board on which every chapter has something to do. */
export const FIRST_BOARD = parseBoard("4 0 6/7 1 2/5 3 8");

export interface Progress {
  readonly board: Board;
  /** An index into `CHAPTERS`, or their number once the board is won. */
  readonly chapter: number;
  /** Whether the learner is back in this chapter for having moved a tile out of place. */
  readonly setBack: boolean;
  /** Whether the learner is in this chapter's trap, or on the way out of it. */
  readonly escaping: boolean;
}

/** The words for the learner, and what they ask: to reach a `goal` within what they `keep`. */
export interface Advice {
  readonly text: string;
  readonly keep: readonly Pattern[];
  readonly goal: readonly Pattern[];
}

export function begin(board: Board): Progress {
  return enter(board, chapterFor(board), false);
}

export function progressTo(board: Board, before: Progress): Progress {
  const shown = chapterFor(board);
  const current = CHAPTERS[before.chapter];
  if (shown > before.chapter || !current) return enter(board, shown, false);
  if (matches(board, ...needsOf(current))) return enter(board, before.chapter, before.setBack);
  // The way out of a trap undoes the chapter before for a few moves.
  if (before.escaping && matches(board, current.settled)) return { ...before, board };
  return enter(board, shown, true);
}

function enter(board: Board, chapter: number, setBack: boolean): Progress {
  const escaping = matches(board, ...(CHAPTERS[chapter]?.trap?.at ?? []));
  return { board, chapter, setBack, escaping };
}

/** The chapter after the last one whose goal the board meets. */
function chapterFor(board: Board): number {
  return CHAPTERS.findLastIndex(({ goal }) => matches(board, goal)) + 1;
}

const needsOf = ({ needs, settled }: Chapter) => needs ?? [settled];

export function adviceFor(chapter: Chapter, { board, escaping }: Progress): Advice {
  const { advice, goal, settled, trap } = chapter;
  if (!trap || !escaping) return { text: advice, keep: needsOf(chapter), goal: [goal] };
  return matches(board, ...trap.away)
    ? { text: trap.adviceOnceAway, keep: trap.away, goal: needsOf(chapter) }
    : { text: trap.advice, keep: [settled], goal: trap.away };
}

/** The tiles that a chapter is about, and the cells they should reach. */
export function focusOf({ goal, settled }: Chapter): { tiles: number[]; cells: number[] } {
  const finished = tilesOf(settled);
  const placed = [...tilesOf(goal).entries()].filter(([cell, tile]) => tile && !finished[cell]);
  return { tiles: placed.flatMap(([, tile]) => tile ?? []), cells: placed.map(([cell]) => cell) };
}

/** The first step of a shortest way to do as the advice says. */
export function nextStep(chapter: Chapter, progress: Progress): Step | undefined {
  const { keep, goal } = adviceFor(chapter, progress);
  const wanted = tilesOf(chapter.goal);
  // Tiles outside the goal are interchangeable, which leaves a few hundred states to search.
  const stateOf = ({ cells }: Board) =>
    cells.map((tile) => (tile === 0 || wanted.includes(tile) ? tile : ".")).join("");
  const seen = new Set([stateOf(progress.board)]);
  const queue: { board: Board; first?: Step }[] = [{ board: progress.board }];
  for (const { board, first } of queue) {
    for (const step of STEPS) {
      const next = after(board, step);
      if (next && matches(next, ...goal)) return first ?? step;
      if (!next || !matches(next, ...keep) || seen.has(stateOf(next))) continue;
      seen.add(stateOf(next));
      queue.push({ board: next, first: first ?? step });
    }
  }
  return undefined;
}
