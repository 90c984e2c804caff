import {
  after,
  type Board,
  boardOf,
  distance,
  isSolvable,
  isWon,
  type Size,
  swapCells,
  tileMovedBy,
  wonBoard,
} from "./board";
import { SeedStream } from "./seedStream";
import { reverse, STEPS, type Step } from "./step";

export type Deal =
  | { readonly kind: "random" }
  | { readonly kind: "walk"; readonly depth: number }
  | { readonly kind: "classic" }
  | { readonly kind: "custom"; readonly board: Board };

/** The very board that the server deals. `seed` is one from `readSeed` or `drawSeed`. */
export function dealBoard(deal: Deal, size: Size, seed: string, stage = 0): Board {
  switch (deal.kind) {
    case "random":
      return shuffle(size, new SeedStream(seed, size, stage));
    case "walk":
      return walk(size, deal.depth, new SeedStream(seed, size, stage));
    case "classic":
      return classic(size);
    case "custom":
      return deal.board;
  }
}

/** 65 secure bits, in characters that are hard to mistake for each other. */
export function drawSeed(): string {
  const alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
  const bytes = crypto.getRandomValues(new Uint8Array(13));
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
}

function shuffle(size: Size, stream: SeedStream): Board {
  for (;;) {
    const cells = wonBoard(size).cells.slice();
    for (let i = cells.length - 1; i > 0; i--) swapCells(cells, i, stream.below(i + 1));
    const [first = 0, second = 0] = [0, 1, 2].filter((cell) => cells[cell] !== 0);
    const board = madeSolvable(size, cells, first, second);
    if (distance(board) >= size.width + size.height) return board;
  }
}

function walk(size: Size, depth: number, stream: SeedStream): Board {
  let board = wonBoard(size);
  let undo: Step | undefined;
  for (let taken = 0; taken < depth || isWon(board); taken++) {
    const choices = STEPS.filter((step) => step !== undo && tileMovedBy(board, step));
    const step = choices[stream.below(choices.length)] as Step;
    board = after(board, step) as Board;
    undo = reverse(step);
  }
  return board;
}

function classic(size: Size): Board {
  const count = size.width * size.height;
  const cells = Array.from({ length: count }, (_, cell) => count - 1 - cell);
  return madeSolvable(size, cells, cells.indexOf(1), cells.indexOf(2));
}

/** Swapping any two tiles mends an unsolvable board. */
function madeSolvable(size: Size, cells: number[], a: number, b: number): Board {
  if (!isSolvable(boardOf(size, cells))) swapCells(cells, a, b);
  return boardOf(size, cells);
}
