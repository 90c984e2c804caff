import type { Best } from "../../model/replay/best";
import type { Run } from "../../model/replay/Run";
import { describeHandicap } from "../../model/room/handicap";
import { WatchedBoard } from "../../parts/board/WatchedBoard";
import { nameOf } from "../../parts/replay/racers";
import { t } from "../../ui/i18n";
import type { Replay } from "./Replay";
import { useRun } from "./useRun";

interface Props {
  replay: Replay;
  seed: string;
  best: Best | undefined;
}

/** The followed racer’s board, large, and the best solution beside it when that is asked for. */
export function Followed({ replay, seed, best }: Props) {
  const { run } = replay.followed.value;
  const name = nameOf(replay.followed.value);
  const bestRun = replay.best.value;
  const { handicap } = replay.followed.value;
  const handicapText = handicap && describeHandicap(handicap);
  const shared = { replay, seed };
  return (
    <div class="replay-followed">
      <LargeBoard
        {...shared}
        run={run}
        name={handicapText ? t("{name} ({handicap})", { name, handicap: handicapText }) : name}
        label={t("{name}’s board", { name })}
        highlight={replay.hints.shown.value?.tiles}
      />
      {bestRun && (
        <LargeBoard
          {...shared}
          run={bestRun}
          name={
            best?.optimal
              ? t({ message: "Shortest", comment: "Caption: the solution with the fewest moves" })
              : t("Shortest found")
          }
          label={t("The shortest solution’s board")}
        />
      )}
    </div>
  );
}

interface BoardProps extends Omit<Props, "best"> {
  run: Run;
  name: string;
  label: string;
  highlight?: readonly number[] | undefined;
}

function LargeBoard({ replay, run, name, ...drawn }: BoardProps) {
  const { board, progress } = useRun(replay, run);
  return (
    <figure>
      <div class="replay-board">
        <WatchedBoard board={board} {...drawn} />
      </div>
      <figcaption>
        <strong class="truncate">{name}</strong>
        <span class="muted truncate">{progress}</span>
      </figcaption>
    </figure>
  );
}
