import type { ReadonlySignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Board } from "../../model/puzzle/board";
import { BoardView, type Display } from "./BoardView";
import { useBoardAttribute } from "./useBoardAttribute";
import { useLabels } from "./useLabels";
import { useReactive } from "./useReactive";

interface Props extends Display {
  /** Tiles slide when it changes by a few steps, and jump when it changes by more. */
  board: Board | ReadonlySignal<Board>;
  label: string;
}

/** A board to look at: a rival's, one on the stage, or one in a replay. */
export function WatchedBoard({ board: given, label, ...display }: Props) {
  const board = useReactive(given);
  const image = useRef<HTMLDivElement>(null);
  useBoardAttribute(image, board, useLabels(display.blind));

  return (
    <BoardView board={board} {...display}>
      <div ref={image} class="board-cells" role="img" aria-label={label} />
    </BoardView>
  );
}
