/**
 * Steps that solve a board such as "1 2/0 3", found line by line as a person would.
 * It shares no code with the client, and is meant for boards up to about 6x6.
 */
export function solutionOf(board: string): string {
  const rows = board.split("/");
  let cells = rows.flatMap((row) => row.split(" ").map(Number));
  const width = cells.length / rows.length;
  const settled = new Set<number>();
  let solution = "";

  const neighbours = (gap: number): [step: string, cell: number][] => {
    const all: [string, number][] = [
      ["U", gap + width],
      ["D", gap - width],
      ["L", gap % width < width - 1 ? gap + 1 : -1],
      ["R", gap % width > 0 ? gap - 1 : -1],
    ];
    return all.filter(([, cell]) => cell >= 0 && cell < cells.length && !settled.has(cell));
  };

  for (const homes of groups(width, rows.length)) {
    // Breadth first, telling states apart only by the gap and the tiles being placed.
    const queue = [{ cells, steps: "" }];
    const seen = new Set<string>();
    for (const state of queue) {
      if (homes.every((home) => state.cells[home] === home + 1)) {
        cells = state.cells;
        solution += state.steps;
        break;
      }
      const gap = state.cells.indexOf(0);
      for (const [step, cell] of neighbours(gap)) {
        const next = state.cells.with(gap, state.cells[cell] ?? 0).with(cell, 0);
        const key = [cell, ...homes.map((home) => next.indexOf(home + 1))].join();
        if (!seen.has(key)) queue.push({ cells: next, steps: state.steps + step });
        seen.add(key);
      }
    }
    for (const home of homes) settled.add(home);
  }
  return solution;
}

/** The cells to fill, in order. The last two of a line can only go in together. */
function* groups(width: number, height: number): Generator<number[]> {
  for (let row = 0; row < height - 2; row++) {
    const end = (row + 1) * width;
    for (let cell = row * width; cell < end - 2; cell++) yield [cell];
    yield [end - 2, end - 1];
  }
  const last = width * height - 1;
  for (let cell = (height - 2) * width; cell + width < last - 1; cell++) yield [cell, cell + width];
  yield [last - width - 1, last - width, last - 1];
}
