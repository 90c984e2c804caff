import { useComputed } from "@preact/signals";
import type { LiveRace } from "../../../model/net/liveRace";
import type { Outbox } from "../../../model/net/outbox";
import { describeStage } from "../../../model/room/progress";
import { useTimeLeft } from "../../../parts/race/Clock";
import { useStandings } from "../../../parts/race/useStandings";
import { formatMoves } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { BlindNote } from "./BlindNote";

/** In a race for the fewest moves, the count and the time left are all that a racer can know. */
export function MovesReadout({ race, outbox }: { race: LiveRace; outbox: Outbox }) {
  const rows = useStandings(race);
  const timeLeft = useTimeLeft(race);
  const moves = useComputed(() => formatMoves(outbox.position.value.seq));
  const finished = useComputed(() => outbox.position.value.finished).value;
  const { stage, course } = outbox.position.peek();

  return (
    <div class="readout">
      <p class="clock">{moves}</p>
      <p class="readout-figures">
        {timeLeft && <strong role="timer">{timeLeft}</strong>}
        {course.length > 1 && <strong>{describeStage(stage, course.length)}</strong>}
        <span>{t("Fewest moves wins")}</span>
      </p>
      <p class="readout-news" role="status">
        {finished && race.secret.value && rows.length > 1 && t("Solved. Places come at the end.")}
        <BlindNote race={race} outbox={outbox} />
      </p>
    </div>
  );
}
