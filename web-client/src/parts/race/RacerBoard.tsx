import { useEffect, useMemo } from "preact/hooks";
import type { Racer } from "../../model/net/racer";
import { displayName } from "../../model/room/describe";
import { Playout } from "../board/playout";
import { WatchedBoard } from "../board/WatchedBoard";

/** A racer's live board, with gathered steps played out one by one. */
export function RacerBoard({ racer, seed }: { racer: Racer; seed: string }) {
  const playout = useMemo(() => new Playout(racer.latest.peek().position), [racer]);

  useEffect(() => {
    let shownTo: number | undefined;
    return racer.latest.subscribe(({ position, steps }) => {
      if (steps && shownTo === position.seq - steps.length) playout.push(steps);
      else playout.jump(position);
      shownTo = position.seq;
    });
  }, [racer, playout]);

  return (
    <WatchedBoard
      board={playout.board}
      label={`${displayName(racer.who)}’s board`}
      seed={seed}
      reveal
    />
  );
}
