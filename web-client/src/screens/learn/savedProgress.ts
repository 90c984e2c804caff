import { sameSize } from "../../model/puzzle/board";
import { readBoard } from "../../model/puzzle/boardReader";
import { parseBoard, writeBoard } from "../../model/puzzle/notation";
import { isRecord, stored } from "../../model/storage/stored";
import { begin, FIRST_BOARD, type Progress, progressTo } from "./coach";

/** Where this tab's lesson stands, for a reload. */
const saved = stored<{ board: string; chapter: number; escaping: boolean } | undefined>({
  key: "lesson",
  version: 1,
  area: "session",
  fallback: undefined,
  revive(data) {
    if (!isRecord(data)) return undefined;
    const board = readBoard(String(data.board));
    if (!sameSize(board, FIRST_BOARD)) return undefined;
    return {
      board: writeBoard(board),
      chapter: Number(data.chapter),
      escaping: data.escaping === true,
    };
  },
});

export function saveProgress({ board, chapter, escaping }: Progress): void {
  saved.set({ board: writeBoard(board), chapter, escaping });
}

export function savedProgress(): Progress {
  const entry = saved.peek();
  if (!entry) return begin(FIRST_BOARD);
  const board = parseBoard(entry.board);
  return progressTo(board, { ...entry, board, setBack: false });
}
