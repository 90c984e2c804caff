import { effect, type ReadonlySignal } from "@preact/signals";
import { type Labels, labelOf } from "../../model/preferences/labels";
import { type Board, sameSize } from "../../model/puzzle/board";
import { t } from "../../ui/i18n";

/**
 * Keeps an unseen table of the board in `grid`, cell over cell, for screen readers to read and
 * explore by touch. Only changed cells are written. Returns the function that stops it.
 */
export function keepAccessibleGrid(
  grid: HTMLElement,
  board: ReadonlySignal<Board>,
  labels: ReadonlySignal<Labels>,
): () => void {
  let texts: Text[] = [];
  let shown: { board: Board; labels: Labels } | undefined;

  return effect(() => {
    const next = { board: board.value, labels: labels.value };
    if (!shown || !sameSize(shown.board, next.board)) {
      texts = buildCells(grid, next.board);
      shown = undefined;
    }
    // The cells stay when the labels change, since a finger may be on one.
    if (shown?.labels !== next.labels) shown = undefined;
    texts.forEach((text, cell) => {
      const tile = next.board.cells[cell];
      if (tile !== shown?.board.cells[cell])
        text.data = tile
          ? labelOf(tile, next.labels)
          : t({ message: "gap", comment: "The board’s empty place, read out" });
    });
    shown = next;
  });
}

export function cellId(gridId: string, cell: number): string {
  return `${gridId}-${cell}`;
}

function buildCells(grid: HTMLElement, { width, height }: Board): Text[] {
  const texts: Text[] = [];
  grid.replaceChildren();
  for (let y = 0; y < height; y++) {
    const row = addPart(grid, "row");
    for (let x = 0; x < width; x++) {
      const cell = addPart(row, "gridcell");
      cell.id = cellId(grid.id, texts.length);
      cell.dataset.cell = String(texts.length);
      texts.push(cell.appendChild(new Text()));
    }
  }
  return texts;
}

function addPart(parent: HTMLElement, role: string): HTMLElement {
  const part = parent.appendChild(document.createElement("div"));
  part.setAttribute("role", role);
  return part;
}
