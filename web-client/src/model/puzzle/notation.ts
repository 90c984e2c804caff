import { type Board, boardOf } from "./board";

export function writeBoard({ width, height, cells }: Board): string {
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return rows.map((row) => row.join(" ")).join("/");
}

/** Undoes `writeBoard`, with no checks: for what the server sends. */
export function parseBoard(text: string): Board {
  const height = text.split("/").length;
  const cells = text.split(/[ /]/).map(Number);
  return boardOf({ width: cells.length / height, height }, cells);
}
