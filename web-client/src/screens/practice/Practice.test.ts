import { signal } from "@preact/signals";
import { beforeEach, expect, it } from "vitest";
import { seenStarts } from "../../model/history/seenStarts";
import type { Solve } from "../../model/history/solve";
import { after, distance } from "../../model/puzzle/board";
import { STEPS } from "../../model/puzzle/step";
import { Practice } from "./Practice";
import { readSetup } from "./setup";

const TWO_STEPS = "board=1 2 3/4 5 6/0 7 8";

beforeEach(() => seenStarts.clear());

function practising(query: string) {
  const game = { ...readSetup(new URLSearchParams(query)), seed: "friday" };
  const solves = signal<readonly Solve[]>([]);
  const reserved: Solve[] = [];
  const clock = { ms: 0, date: new Date(0) };
  const history = {
    solves,
    reserve: async (solve: Solve) => void reserved.push(solve),
    save: async (solve: Solve) => {
      solves.value = [...solves.value, solve];
    },
  };
  const practice = new Practice(game, history, () => ({ ...clock }));
  const moveAt = (ms: number, steps: string) => {
    clock.ms = ms;
    practice.move(steps);
  };
  return { practice, game, solves, reserved, moveAt };
}

it("times a solve from its first move", () => {
  const { solves, moveAt } = practising(TWO_STEPS);
  moveAt(5000, "L");
  moveAt(5400.4, "L");
  moveAt(9000, "R");
  expect(solves.value).toMatchObject([
    { timeMs: 400, steps: 2, slides: 1, hinted: false, retried: false },
  ]);
});

it("does not start the clock on an illegal step", () => {
  const { practice, moveAt } = practising(TWO_STEPS);
  moveAt(1, "R");
  expect(practice.started.value).toBe(false);
});

it("skips an untouched board freely, and abandons one that was begun", () => {
  const { practice, game, solves, moveAt } = practising(TWO_STEPS);
  practice.deal(game);
  expect(solves.value).toEqual([]);
  moveAt(1, "L");
  practice.deal(game);
  expect(solves.value).toMatchObject([{ timeMs: null, steps: 1 }]);
});

it("reserves a solve as abandoned at its first move, in case the tab closes", () => {
  const { reserved, solves, moveAt } = practising(TWO_STEPS);
  moveAt(1, "L");
  moveAt(2, "L");
  expect(reserved).toMatchObject([{ id: solves.value[0]?.id, timeMs: null }]);
});

it("marks a second go at a seed as retried, and a new seed not", () => {
  const { practice, game, solves, moveAt } = practising("size=3x3");
  const anyStep = () => STEPS.find((step) => after(practice.board.value, step)) ?? "";
  moveAt(1, anyStep());
  practice.retry();
  moveAt(2, anyStep());
  practice.deal({ ...game, seed: "saturday" });
  moveAt(3, anyStep());
  practice.abandon();
  expect(solves.value).toMatchObject([{ retried: false }, { retried: true }, { retried: false }]);
});

it("does not let a retry wash out a hint", () => {
  const { practice, solves, moveAt } = practising(TWO_STEPS);
  practice.markHinted();
  practice.retry();
  moveAt(1, "LL");
  expect(solves.value).toMatchObject([{ hinted: true }]);
});

it("keeps a split for each board of a marathon", () => {
  const { practice, solves, moveAt } = practising("size=3x3&deal=walk&depth=1&format=marathon");
  for (const ms of [100, 350, 900]) {
    const wins = (step: (typeof STEPS)[number]) => {
      const board = after(practice.board.value, step);
      return board && distance(board) === 0;
    };
    moveAt(ms, STEPS.find(wins) ?? "");
  }
  expect(practice.attempt.value.splits).toEqual([0, 250, 800]);
  expect(solves.value).toMatchObject([{ format: "marathon", boards: 3, timeMs: 800 }]);
});

it("plays a pasted solution from the start of the board, as a hinted solve", () => {
  const { practice, solves, moveAt } = practising(TWO_STEPS);
  moveAt(1, "D");
  practice.demonstrate("LLUU");
  expect(practice.script.value).toBe("LL");
  practice.playScript(5);
  expect(solves.value).toMatchObject([{ timeMs: null }, { steps: 2, hinted: true }]);
});

it("names the illegal move of a pasted solution, and leaves the solve going", () => {
  const { practice, moveAt } = practising(TWO_STEPS);
  moveAt(1, "D");
  expect(() => practice.demonstrate("LUL")).toThrow("Move 2 (U) has no tile to slide.");
  expect(practice.attempt.value).toMatchObject({ steps: "D", hinted: false });
});

it("remembers a hint after the page is left, even with no move made", () => {
  const first = practising("size=3x3").practice;
  first.markHinted();
  expect(first.retried.value).toBe(false);
  expect(practising("size=3x3").practice.retried.value).toBe(true);
  expect(practising("size=4x4").practice.retried.value).toBe(false);
});

it("counts a second classic deal as a retry, whatever its seed", () => {
  const { practice, game, moveAt } = practising("size=3x3&deal=classic");
  expect(practice.retried.value).toBe(false);
  moveAt(1, STEPS.find((step) => after(practice.board.value, step)) ?? "");
  practice.deal({ ...game, seed: "saturday" });
  expect(practice.retried.value).toBe(true);
});
