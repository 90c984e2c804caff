import type { RaceRecord, RecordedRacer } from "../../model/net/wire";
import { parseBoard } from "../../model/puzzle/notation";
import { Run } from "../../model/replay/Run";
import { formatTime, joinFacts, ordinal } from "../../ui/format";
import { t } from "../../ui/i18n";
import { seriesColour } from "../chart/colours";

export interface Racer extends RecordedRacer {
  readonly run: Run;
  readonly colour: string;
}

/** Best first, as the record lists them. */
export function racersOf({ boards, players }: RaceRecord): Racer[] {
  const course = boards.map(parseBoard);
  return players.map((player, index) => ({
    ...player,
    run: new Run(
      course.slice(0, player.handicap?.boards),
      player.steps,
      player.times,
      player.handicap?.delayMs,
    ),
    colour: seriesColour(index),
  }));
}

/** When the last step of a race was played. */
export function raceTime(racers: readonly Racer[]): number {
  return Math.max(0, ...racers.map(({ run }) => run.endMs));
}

/** A person may share a name with a ghost, often their own. */
export function nameOf({ name, ghost }: RecordedRacer): string {
  return ghost ? t("{name} (ghost)", { name }) : name;
}

export function resultOf({ status, place, timeMs }: RecordedRacer): string {
  if (place !== undefined && timeMs !== undefined)
    return joinFacts([ordinal(place), formatTime(timeMs)]);
  return status === "forfeit" ? t("Gave up") : t("Did not finish");
}
