export type Mark = "X" | "O";
export type Outcome = "won" | "lost" | "drawn";

/** Nine cells, row by row. The player is X and goes first. */
export type Grid = readonly (Mark | undefined)[];

export const EMPTY_GRID: Grid = Array.from({ length: 9 }, () => undefined);

const CORNERS = [0, 2, 6, 8];
const CENTRE = [4];
const EDGES = [1, 3, 5, 7];
const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function marked(grid: Grid, cell: number, mark: Mark): Grid {
  return grid.map((held, at) => (at === cell ? mark : held));
}

export function lineOf(grid: Grid, mark: Mark): readonly number[] | undefined {
  return LINES.find((line) => line.every((cell) => grid[cell] === mark));
}

/** How the game ended for the player, or undefined while it goes on. */
export function outcomeOf(grid: Grid): Outcome | undefined {
  if (lineOf(grid, "X")) return "won";
  if (lineOf(grid, "O")) return "lost";
  return grid.includes(undefined) ? undefined : "drawn";
}

/** The cells the computer likes best: a win, else a block, a corner, the centre, an edge. */
export function computerChoices(grid: Grid): number[] {
  const free = [...grid.keys()].filter((cell) => !grid[cell]);
  const completing = (mark: Mark) => free.filter((cell) => lineOf(marked(grid, cell, mark), mark));
  const among = (cells: number[]) => free.filter((cell) => cells.includes(cell));
  const ranked = [completing("O"), completing("X"), among(CORNERS), among(CENTRE), among(EDGES)];
  return ranked.find((cells) => cells.length > 0) ?? [];
}

/** The player's mark in `cell` and the computer's answer; undefined where `cell` cannot be played. */
export function playTurn(
  grid: Grid,
  cell: number,
  random: () => number,
): { grid: Grid; answer: number | undefined } | undefined {
  if (grid[cell] || outcomeOf(grid)) return undefined;
  const played = marked(grid, cell, "X");
  const choices = outcomeOf(played) ? [] : computerChoices(played);
  const answer = choices[Math.floor(random() * choices.length)];
  return { grid: answer === undefined ? played : marked(played, answer, "O"), answer };
}
