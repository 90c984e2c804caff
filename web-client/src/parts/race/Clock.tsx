import type { LiveRace } from "../../model/net/liveRace";
import type { Settings } from "../../model/net/wire";
import { formatClock, formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import { ticker } from "../../ui/ticker";
import { useRoom } from "../room/context";

const ticks = ticker(50);

interface Props {
  race: LiveRace;
  /** The time of one who has finished. */
  stoppedAt?: number;
  /** Added to the running time. */
  extraMs?: number;
}

/** The time since the start. */
export function Clock({ race, stoppedAt, extraMs = 0 }: Props) {
  if (stoppedAt === undefined && !race.ending.value) void ticks.value;
  return (
    <p class="clock" role="timer" translate={false} aria-label={t("Race clock")}>
      {stoppedAt === undefined
        ? formatClock(race.clock.elapsedMs + extraMs)
        : formatTime(stoppedAt)}
    </p>
  );
}

/** "1:58 left", once a time limit or the winner has set an end. Call it where time re-renders. */
export function useTimeLeft(race: LiveRace): string | undefined {
  const endMs = deadline(race, useRoom().state.room.value.settings);
  if (endMs === Infinity || race.ending.value) return undefined;
  const time = formatClock(Math.ceil((endMs - race.clock.elapsedMs) / 1000) * 1000, 0);
  return t({ message: "{time} left", comment: "Time remaining: 0:45 left" }, { time });
}

function deadline(race: LiveRace, { timeLimitSeconds, graceSeconds }: Settings): number {
  const wonAt = race.winner.value?.outcome.value.timeMs ?? Infinity;
  return Math.min(timeLimitSeconds * 1000 || Infinity, wonAt + graceSeconds * 1000);
}
