import type { ReadonlySignal } from "@preact/signals";
import { type Board, columnOf, rowOf } from "../../model/puzzle/board";

interface Props {
  board: ReadonlySignal<Board>;
  highlight: readonly number[];
  targets: readonly number[];
}

/** Rings that follow their tiles, and outlines that stay on their cells. */
export function Marks({ board: { value: board }, highlight, targets }: Props) {
  return (
    <>
      {targets.map((cell) => (
        <Mark key={`cell ${cell}`} kind="target" board={board} cell={cell} />
      ))}
      {highlight.map((tile) => (
        <Mark key={tile} kind="highlight" board={board} cell={board.cells.indexOf(tile)} />
      ))}
    </>
  );
}

interface MarkProps {
  kind: "highlight" | "target" | "cursor";
  board: Board;
  cell: number;
}

export function Mark({ kind, board, cell }: MarkProps) {
  if (board.cells[cell] === undefined) return null;
  const style = { "--x": String(columnOf(board, cell)), "--y": String(rowOf(board, cell)) };
  return <div class="board-mark" data-mark={kind} data-cell={cell} style={style} />;
}
