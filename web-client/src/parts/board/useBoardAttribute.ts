import { effect, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Labels } from "../../model/preferences/labels";
import type { Board } from "../../model/puzzle/board";
import { writeBoard } from "../../model/puzzle/notation";

/** Keeps `data-board` at the board's notation, since tests and tools cannot read a canvas. */
export function useBoardAttribute(
  element: RefObject<HTMLElement | null>,
  board: ReadonlySignal<Board>,
  labels: ReadonlySignal<Labels>,
): void {
  useLayoutEffect(
    () =>
      effect(() => {
        const text = writeBoard(board.value);
        const shown = labels.value === "blind" ? text.replace(/[1-9]\d*/g, "?") : text;
        element.current?.setAttribute("data-board", shown);
      }),
    [board, labels],
  );
}
