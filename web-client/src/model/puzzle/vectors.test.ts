import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { afterAll } from "./board";
import { readBoard } from "./boardReader";
import { type Deal, dealBoard } from "./deal";
import { parseBoard, writeBoard } from "./notation";
import { readSeed } from "./seedReader";
import { readSize } from "./sizeReader";
import { readSteps } from "./stepReader";
import { NotationError } from "./text";

/** The server's tests read the same files. */
function vectors<T>(name: string): T[] {
  const file = new URL(`../../../../protocol/vectors/${name}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}

function outcome(read: () => string): { value: string } | { refusal: string } {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof NotationError) return { refusal: error.message };
    throw error;
  }
}

interface DealVector {
  deal: "random" | "walk" | "classic";
  width: number;
  height: number;
  board: string;
  depth?: number;
  seed?: string;
  stage?: number;
}

test.each(vectors<DealVector>("deals"))("deals $deal $width by $height from $seed", (vector) => {
  const { deal: kind, depth = 0, seed = "unused", stage } = vector;
  const deal: Deal = kind === "walk" ? { kind, depth } : { kind };
  expect(writeBoard(dealBoard(deal, vector, readSeed(seed), stage))).toBe(vector.board);
});

test.each(vectors<{ text: string; size?: string; board?: string; refusal?: string }>("boards"))(
  "reads the board $text",
  ({ text, size = "4x4", board, refusal }) => {
    expect(outcome(() => writeBoard(readBoard(text, readSize(size))))).toEqual({
      value: board,
      refusal,
    });
  },
);

test.each(vectors<{ text: string; steps?: string; refusal?: string }>("steps"))(
  "reads the steps $text",
  ({ text, steps, refusal }) => {
    expect(outcome(() => readSteps(text))).toEqual({ value: steps, refusal });
  },
);

test.each(vectors<{ board: string; steps: string; after?: string }>("moves"))(
  "plays $steps on $board",
  ({ board, steps, after }) => {
    const result = afterAll(parseBoard(board), steps);
    expect(result && writeBoard(result)).toBe(after);
  },
);
