import fc from "fast-check";
import { assert, expect, it } from "vitest";
import { after, type Board, isSolvable, isWon } from "../../model/puzzle/board";
import { dealBoard } from "../../model/puzzle/deal";
import { parseBoard } from "../../model/puzzle/notation";
import { STEPS, type Step } from "../../model/puzzle/step";
import { CHAPTERS, tilesOf } from "./chapters";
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
    const step = chapter && nextStep(chapter, progress);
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
  const progress = begin(parseBoard("1 3 2/4 5 6/8 7 0"));
  const chapter = CHAPTERS[progress.chapter];
  assert(chapter);
  expect(adviceFor(chapter, progress).text).toContain("3 is stuck");
  expect(focusOf(chapter)).toEqual({ tiles: [2, 3], cells: [2, 5] });
});

function textOf(progress: Progress): string {
  const chapter = CHAPTERS[progress.chapter];
  return chapter ? adviceFor(chapter, progress).text : "";
}

it("does not ask to keep 7 in place once it has asked to let 7 out", () => {
  const out = stepped(begin(parseBoard("1 2 3/7 5 8/0 4 6")), "D");
  expect(out).toMatchObject({ board: parseBoard("1 2 3/0 5 8/7 4 6"), chapter: 5 });
  expect(textOf(out)).toContain("take 4 over to the right-hand column");
});

it("sees that a pair has come apart", () => {
  const apart = stepped(begin(parseBoard("1 6 2/4 8 3/5 7 0")), "D");
  expect(apart).toMatchObject({ chapter: 2, setBack: true });
  expect(stepped(apart, "D")).toMatchObject({ chapter: 1, setBack: true });
});

/** What each phrase takes for granted, by cells from 0. The move that is shown must keep it so. */
const PROMISES: Record<string, (board: Board) => boolean> = {
  "Leave 1 alone": ({ cells }) => cells[0] === 1,
  "Keep 2 in the corner": ({ cells }) => cells[0] === 1 && cells[2] === 2,
  "Keep 3 in the bottom row": ({ cells }) => cells.indexOf(3) >= 6,
  "slide 2 left, and 3 up": ({ cells }) => /^1(.2|20)..3|^123/.test(cells.join("")),
  "Leave the top row alone": ({ cells }) => cells.join("").startsWith("123"),
  "Keep 7 where it is": ({ cells }) => cells[3] === 7,
  "Keep 4 in the right-hand column": ({ cells }) => cells.indexOf(4) % 3 === 2,
  "slide 7 down, and 4 left": ({ cells }) => /^123(74|04.7|4..7)/.test(cells.join("")),
  "Move 5, 6 and 8": ({ cells }) => /^1234..7/.test(cells.join("")),
};

/** Every state that a learner can get into, from any shuffle and by any moves. */
function everyProgress(): Progress[] {
  const keyOf = ({ board, chapter, escaping }: Progress) =>
    board.cells.reduce((key, tile) => key * 9 + tile, 2 * chapter + Number(escaping));
  const found = new Map([[keyOf(begin(FIRST_BOARD)), begin(FIRST_BOARD)]]);
  for (const progress of found.values()) {
    for (const next of [begin(progress.board), ...STEPS.map((step) => stepped(progress, step))]) {
      if (!found.has(keyOf(next))) found.set(keyOf(next), next);
    }
  }
  return [...found.values()];
}

it("gives advice that is true, and leads on, on every 3×3", { timeout: 120_000 }, () => {
  const all = everyProgress();
  expect(new Set(all.map(({ board }) => board.cells.join())).size).toBe(181_440);

  // Advice depends only on the gap and on the tiles of its chapter.
  const tiles = CHAPTERS.map(({ goal }) => [0, ...tilesOf(goal)]);
  const kindOf = ({ board, chapter, escaping }: Progress) =>
    `${chapter} ${escaping} ${tiles[chapter]?.map((tile) => board.cells.indexOf(tile ?? 0))}`;
  const phrasesMet = new Set<string>();
  for (const progress of new Map(all.map((each) => [kindOf(each), each])).values()) {
    const chapter = CHAPTERS[progress.chapter];
    if (!chapter) continue;
    const step = nextStep(chapter, progress);
    assert(step, `no step on ${progress.board.cells}`);
    for (const [phrase, holds] of Object.entries(PROMISES)) {
      if (!textOf(progress).includes(phrase)) continue;
      phrasesMet.add(phrase);
      const boards = [progress.board, stepped(progress, step).board];
      assert(boards.every(holds), `“${phrase}” on ${progress.board.cells}`);
    }
    const chapters = follow(progress);
    expect(chapters).toEqual(chapters.toSorted());
  }
  expect(phrasesMet).toEqual(new Set(Object.keys(PROMISES)));
});
