import { type Board, distance } from "../../puzzle/board";
import { writeBoard } from "../../puzzle/notation";
import { readScramble } from "../../puzzle/scramble";
import { NotationError } from "../../puzzle/text";
import type { PracticeSolve } from "../solve";
import { timestampsOf } from "./dates";
import { importedId } from "./duplicates";
import type { Imported } from "./imported";

/** csTimer has the 8-puzzle and the 15-puzzle. */
export type Side = 3 | 4;

interface Session {
  readonly name: string;
  /** Its solves of any puzzle. */
  readonly count: number;
  readonly solves: readonly PracticeSolve[];
}

/** A solve as both of csTimer's exports give it. */
export interface Entry {
  /** With its penalty, or null for a DNF. */
  readonly timeMs: number | null;
  readonly penalty: boolean;
  readonly scramble: string;
  /** 0 where csTimer kept no date, as its early versions did not. */
  readonly startMs: number;
}

export function importOf(sessions: readonly Session[]): Imported {
  return {
    solves: sessions.flatMap(({ solves }) => solves),
    passedOver: sessions
      .map(({ name, count, solves }) => ({ name, count: count - solves.length }))
      .filter(({ count }) => count > 0),
  };
}

/** A session's puzzle can be changed as it goes, so each scramble is looked at. */
export function solvesOf(entries: readonly Entry[], side: Side): PracticeSolve[] {
  const dates = timestampsOf(entries.map(({ startMs }) => startMs));
  return entries.flatMap(({ timeMs, penalty, scramble }, index) => {
    const board = scrambledBoard(scramble, side);
    if (!board && scramble.trim()) return [];
    return {
      id: importedId(),
      at: dates[index] ?? "",
      kind: "practice",
      width: board?.width ?? side,
      height: board?.height ?? side,
      format: "single",
      boards: 1,
      deal: "random",
      board: board && writeBoard(board),
      seed: null,
      timeMs,
      penalty: penalty || undefined,
      steps: null,
      slides: null,
      hinted: false,
      retried: false,
    };
  });
}

/** A 3×3 that is less shuffled than this may well be the corner of a 4×4. */
const SHUFFLED_DISTANCE = 6;

/** The board that a scramble gives, if it is one of the 8- or the 15-puzzle. */
export function scrambledBoard(scramble: string, usualSide: Side): Board | undefined {
  const small = playedOn(scramble, 3);
  if (small && (usualSide === 3 || distance(small) >= SHUFFLED_DISTANCE)) return small;
  return playedOn(scramble, 4);
}

function playedOn(scramble: string, side: number): Board | undefined {
  try {
    return scramble.trim() ? readScramble(scramble, { width: side, height: side }) : undefined;
  } catch (error) {
    if (error instanceof NotationError) return undefined;
    throw error;
  }
}
