import { after, type Board } from "../../model/puzzle/board";
import { parseBoard } from "../../model/puzzle/notation";
import { STEPS, type Step } from "../../model/puzzle/step";
import { CHAPTERS, type Chapter, matches, tilesOf } from "./chapters";

/** A board on which every chapter has something to do. */
export const FIRST_BOARD = parseBoard("4 0 6/7 1 2/5 3 8");

export interface Progress {
  readonly board: Board;
  /** An index into `CHAPTERS`, or their number once the board is won. */
  readonly chapter: number;
  /** Whether the learner is back in this chapter for having moved a finished tile. */
  readonly setBack: boolean;
}

export function begin(board: Board): Progress {
  return { board, chapter: chapterFor(board), setBack: false };
}

export function progressTo(board: Board, before: Progress): Progress {
  const shown = chapterFor(board);
  const current = CHAPTERS[before.chapter];
  if (shown > before.chapter || !current) return begin(board);
  if (!matches(board, current.settled)) return { board, chapter: shown, setBack: true };
  // Getting a pair in, or out of a trap, undoes the chapter before for a few moves.
  return { ...before, board };
}

/** The chapter after the last one whose goal the board meets. */
function chapterFor(board: Board): number {
  return CHAPTERS.findLastIndex(({ goal }) => matches(board, goal)) + 1;
}

export function adviceFor({ advice, trap }: Chapter, board: Board): string {
  return trap?.at.some((pattern) => matches(board, pattern)) ? trap.advice : advice;
}

/** The tiles that a chapter is about, and the cells they should reach. */
export function focusOf({ goal, settled }: Chapter): { tiles: number[]; cells: number[] } {
  const finished = tilesOf(settled);
  const placed = [...tilesOf(goal).entries()].filter(([cell, tile]) => tile && !finished[cell]);
  return { tiles: placed.flatMap(([, tile]) => tile ?? []), cells: placed.map(([cell]) => cell) };
}

/** The first step of a shortest way to the chapter's goal that leaves its settled tiles alone. */
export function nextStep({ goal, settled }: Chapter, start: Board): Step | undefined {
  const wanted = tilesOf(goal);
  // Tiles outside the goal are interchangeable, which leaves a few hundred states to search.
  const stateOf = ({ cells }: Board) =>
    cells.map((tile) => (tile === 0 || wanted.includes(tile) ? tile : ".")).join("");
  const seen = new Set([stateOf(start)]);
  const queue: { board: Board; first?: Step }[] = [{ board: start }];
  for (const { board, first } of queue) {
    if (matches(board, goal)) return first;
    for (const step of STEPS) {
      const next = after(board, step);
      if (!next || !matches(next, settled) || seen.has(stateOf(next))) continue;
      seen.add(stateOf(next));
      queue.push({ board: next, first: first ?? step });
    }
  }
  return undefined;
}
