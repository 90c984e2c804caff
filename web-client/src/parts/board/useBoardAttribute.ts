import { effect, type ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Board } from "../../model/puzzle/board";
import { writeBoard } from "../../model/puzzle/notation";

/** Keeps `data-board` at the board's notation, since tests and tools cannot read a canvas. */
export function useBoardAttribute(
  element: RefObject<HTMLElement | null>,
  board: ReadonlySignal<Board>,
): void {
  useLayoutEffect(
    () => effect(() => element.current?.setAttribute("data-board", writeBoard(board.value))),
    [board],
  );
}
