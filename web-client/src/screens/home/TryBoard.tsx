import { useSignal, useSignalEffect } from "@preact/signals";
import { afterAll, isWon } from "../../model/puzzle/board";
import { dealBoard, drawSeed } from "../../model/puzzle/deal";
import { PlayableBoard } from "../../parts/board/PlayableBoard";
import { REVEAL_MS } from "../../parts/board/reveal";

const EASY_DEPTH = 14;
const SHOW_PICTURE_MS = 1_500;

const deal = (seed: string) =>
  dealBoard({ kind: "walk", depth: EASY_DEPTH }, { width: 4, height: 4 }, seed);

/** An easy board to fiddle with, which shuffles itself again once it is solved. */
export function TryBoard() {
  const seed = useSignal(drawSeed());
  const board = useSignal(deal(seed.value));

  useSignalEffect(() => {
    if (!isWon(board.value)) return undefined;
    const timer = setTimeout(() => {
      seed.value = drawSeed();
      board.value = deal(seed.value);
    }, REVEAL_MS + SHOW_PICTURE_MS);
    return () => clearTimeout(timer);
  });

  return (
    <div class="home-board">
      <PlayableBoard
        board={board}
        seed={seed.value}
        onSteps={(steps) => {
          board.value = afterAll(board.value, steps) ?? board.value;
        }}
      />
    </div>
  );
}
