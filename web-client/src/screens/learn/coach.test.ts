import fc from "fast-check";
import { assert, expect, it } from "vitest";
import { after, isSolvable, isWon } from "../../model/puzzle/board";
import { dealBoard } from "../../model/puzzle/deal";
import { parseBoard } from "../../model/puzzle/notation";
import { STEPS, type Step } from "../../model/puzzle/step";
import { CHAPTERS } from "./chapters";
import {
  adviceFor,
  begin,
  FIRST_BOARD,
  focusOf,
  nextStep,
  type Progress,
  progressTo,
} from "./coach";

function stepped(progress: Progress, step: Step): Progress {
  return progressTo(after(progress.board, step) ?? progress.board, progress);
}

/** Follows the coach to the end, and gives the chapter of each step. */
function follow(start: Progress): number[] {
  const chapters: number[] = [];
  let progress = start;
  while (!isWon(progress.board)) {
    const chapter = CHAPTERS[progress.chapter];
    const step = chapter && nextStep(chapter, progress.board);
    assert(step && chapters.length < 100, "the coach is stuck");
    chapters.push(progress.chapter);
    progress = stepped(progress, step);
  }
  expect(progress.chapter).toBe(CHAPTERS.length);
  return chapters;
}

it("takes the first board through every chapter in order", () => {
  expect(isSolvable(FIRST_BOARD)).toBe(true);
  expect([...new Set(follow(begin(FIRST_BOARD)))]).toEqual([...CHAPTERS.keys()]);
});

it("leads to a win from any shuffle, after any fumbling", () => {
  const fumbling = fc.array(fc.constantFrom(...STEPS), { maxLength: 40, size: "max" });
  fc.assert(
    fc.property(fc.nat(), fumbling, (seed, steps) => {
      const board = dealBoard({ kind: "random" }, FIRST_BOARD, String(seed));
      const chapters = follow(steps.reduce(stepped, begin(board)));
      expect(chapters).toEqual([...chapters].sort());
    }),
    { seed: 15, numRuns: 40 },
  );
});

it("goes back, and says so, when a finished tile is moved", () => {
  const rowDone = begin(parseBoard("1 2 3/5 8 0/4 7 6"));
  expect(rowDone).toMatchObject({ chapter: 4, setBack: false });
  expect(stepped(rowDone, "D")).toMatchObject({ chapter: 1, setBack: true });
});

it("explains the way out when the last tile of the row is trapped", () => {
  const { board, chapter: index } = begin(parseBoard("1 3 2/4 5 6/8 7 0"));
  const chapter = CHAPTERS[index];
  assert(chapter);
  expect(adviceFor(chapter, board)).toContain("3 is stuck");
  expect(focusOf(chapter)).toEqual({ tiles: [2, 3], cells: [2, 5] });
});
