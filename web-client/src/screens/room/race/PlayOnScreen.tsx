import "./race.css";
import "./playOn.css";
import { useComputed } from "@preact/signals";
import type { LiveRace } from "../../../model/net/liveRace";
import { describeWait, raceLabel } from "../../../model/room/describe";
import type { PlayOn } from "../../../model/room/PlayOn";
import { describeStage } from "../../../model/room/progress";
import { PlayableBoard } from "../../../parts/board/PlayableBoard";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { formatClock, formatMoves, formatTime, joinFacts } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { ticker } from "../../../ui/ticker";
import { useShortcuts } from "../../../ui/useShortcuts";
import { RoomFrame } from "../RoomFrame";
import { shapeOf } from "./shape";

const ticks = ticker(50);

/** The rest of a racer's board after the race. The next countdown takes its place. */
export function PlayOnScreen({ race, playOn }: { race: LiveRace; playOn: PlayOn }) {
  const { state } = useRoom();
  const label = raceLabel(state.room.value, race);
  const finished = playOn.finished.value;
  const hint = playOn.hints.shown.value;
  const askHint = () => void playOn.hints.ask();
  useShortcuts({ h: askHint });

  const clock = useComputed(() => {
    if (playOn.finished.value) return formatTime(playOn.elapsedMs);
    void ticks.value;
    return formatClock(playOn.elapsedMs);
  });
  const figures = useComputed(() => {
    const { seq, stage, course } = playOn.position.value;
    const board = course.length > 1 && describeStage(stage, course.length);
    return joinFacts([
      t({ message: "Off the record", comment: "This solve does not count" }),
      board,
      formatMoves(seq),
    ]);
  });

  return (
    <RoomFrame label={label} layout="fill" class="race-frame">
      <h1 class="visually-hidden">{t("Finish your board")}</h1>
      <div class="race" style={shapeOf(race.course[0] ?? playOn.board.peek())}>
        <div class="readout">
          <p class="clock" role="timer" translate={false}>
            {clock}
          </p>
          <p class="readout-figures">{figures}</p>
          <p class="play-on-note" role="status">
            {finished
              ? t("You solved it in {time}.", { time: formatTime(playOn.elapsedMs) })
              : hint?.text}
          </p>
        </div>
        <div class="race-board">
          <PlayableBoard
            board={playOn.board}
            seed={race.seed}
            highlight={hint?.tiles}
            onSteps={(steps) => playOn.play(steps)}
          />
        </div>
        <div class="race-rivals play-on-aside">
          <div class="row">
            {!finished && (
              <Button repeats icon="hint" onClick={askHint}>
                {t("Hint")}
              </Button>
            )}
            <Button kind={finished ? "main" : "plain"} onClick={() => playOn.close()}>
              {t("Back to the results")}
            </Button>
          </div>
          <NextRace />
        </div>
      </div>
    </RoomFrame>
  );
}

/** Whoever plays on is told if they hold the others up, and can let them go with one tap. */
function NextRace() {
  const { connection, state } = useRoom();
  const me = state.me.value;
  const { members } = state.room.value;
  const others = members.filter(
    ({ role, id, bot, ghost }) => role === "player" && id !== me?.id && !bot && !ghost,
  );
  if (me?.role !== "player" || !others.some(({ ready }) => ready)) return null;
  return (
    <div class="row">
      <p class="muted" role="status">
        {describeWait(members, me.id)}
      </p>
      {!me.ready && (
        <Button onClick={() => connection.ask({ type: "ready", ready: true })}>
          {t("I’m ready")}
        </Button>
      )}
    </div>
  );
}
