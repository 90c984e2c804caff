import { useComputed } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { LiveRace } from "../../../model/net/liveRace";
import type { Outbox } from "../../../model/net/outbox";
import { preferences, showsExpertFigures } from "../../../model/preferences/preferences";
import { headline } from "../../../model/room/headline";
import { uncreditedMs } from "../../../model/room/lag";
import { describeRate, describeStage } from "../../../model/room/progress";
import { Clock, useTimeLeft } from "../../../parts/race/Clock";
import { HeadlineText } from "../../../parts/race/HeadlineText";
import { useStandings } from "../../../parts/race/useStandings";
import { useRoom } from "../../../parts/room/context";
import { formatMoves, ordinal } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { BlindNote } from "./BlindNote";

/** The player's own clock and figures, and the news once somebody has won. */
export function Readout({ race, outbox }: { race: LiveRace; outbox: Outbox }) {
  const { state } = useRoom();
  const { you } = state;
  const rows = useStandings(race);
  const timeLeft = useTimeLeft(race);
  const mine = rows.find(({ racer }) => racer.who.id === you);
  // Bound straight to its text node, so that a step renders no component.
  const moves = useComputed(() => formatMoves(outbox.position.value.seq));
  const finished = useComputed(() => outbox.position.value.finished).value;
  const { seq, stage, course } = outbox.position.peek();
  const elapsedMs = race.clock.elapsedMs;
  // The official time will include this. It is read once, so that the clock does not wander.
  const [extraMs] = useState(() => uncreditedMs(state.me.peek(), state.room.peek().settings));
  // The clock stops with the winning step, and takes the server's time when that arrives.
  const solvedAt = useMemo(
    () => (finished ? (outbox.lastStepMs ?? race.clock.elapsedMs) + extraMs : undefined),
    [race, outbox, finished, extraMs],
  );
  const ownTime = mine?.timeMs ?? solvedAt;
  const { showClock, showMoves } = preferences;

  return (
    <div class="readout">
      {showClock.value && <Clock race={race} stoppedAt={ownTime} extraMs={extraMs} />}
      <p class="readout-figures">
        {mine && rows.length > 1 && (
          <strong>
            {finished && !mine.place
              ? t("Solved")
              : t(
                  {
                    message: "{place} of {racers, number}",
                    comment: "Your place so far: 2nd of 5",
                  },
                  { place: ordinal(mine.rank), racers: rows.length },
                )}
          </strong>
        )}
        {course.length > 1 && <strong>{describeStage(stage, course.length)}</strong>}
        {showMoves.value && <span>{moves}</span>}
        {showsExpertFigures.value && (
          <span>{describeRate(seq, (ownTime ?? elapsedMs) - (mine?.racer.delayMs ?? 0))}</span>
        )}
      </p>
      <p class="readout-news">
        {race.winner.value ? (
          <HeadlineText headline={headline(race, rows, you)} />
        ) : (
          <BlindNote race={race} outbox={outbox} />
        )}
        {!finished && timeLeft && <span>{timeLeft}</span>}
      </p>
    </div>
  );
}
