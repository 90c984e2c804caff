import { type Best, bestFor } from "../../model/replay/best";
import { WatchedBoard } from "../../parts/board/WatchedBoard";
import { type Racer, resultOf } from "../../parts/replay/racers";
import { formatMoves } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { Replay } from "./Replay";
import { useRun } from "./useRun";
import "./racerList.css";

interface Props {
  replay: Replay;
  seed: string;
  best: Best | undefined;
}

/** Every racer’s board, small and in step. Pressing one follows that racer. */
export function RacerList(props: Props) {
  const followed = props.replay.followed.value;
  return (
    <fieldset class="replay-racers" aria-label={t("Racer to follow")}>
      {props.replay.racers.map((racer) => (
        <RacerCard key={racer.id} {...props} racer={racer} followed={racer === followed} />
      ))}
    </fieldset>
  );
}

function RacerCard({
  replay,
  seed,
  best,
  racer,
  followed,
}: Props & { racer: Racer; followed: boolean }) {
  const { board } = useRun(replay, racer.run);
  const kind = racer.ghost
    ? t({ message: "ghost", comment: "A recorded racer who runs again" })
    : racer.bot && t("bot");
  const extra =
    best && racer.status === "finished"
      ? racer.steps.length - bestFor(best, racer.run.course.length).length
      : undefined;
  return (
    <label class="replay-racer">
      {/* As radio buttons, a hundred racers are one stop for the Tab key. */}
      <input
        type="radio"
        name="followed"
        checked={followed}
        onChange={() => {
          replay.followed.value = racer;
        }}
      />
      <span class="replay-racer-board" aria-hidden="true">
        <WatchedBoard
          board={board}
          label={t("{name}’s small board", { name: racer.name })}
          seed={seed}
        />
      </span>
      <span class="replay-racer-name">
        <i style={{ background: racer.colour }} />
        <strong class="truncate">{racer.name}</strong> {kind && <span class="muted">{kind}</span>}
      </span>
      <span>{resultOf(racer)}</span>
      <span class="muted">
        {formatMoves(racer.steps.length)}
        {extra !== undefined && <span class="replay-racer-extra">{againstBest(extra)}</span>}
      </span>
    </label>
  );
}

function againstBest(extra: number): string {
  return extra === 0
    ? t("equals the best")
    : t(
        {
          message: "{extra, number} over best",
          comment: "This many more moves than the shortest solution",
        },
        { extra },
      );
}
