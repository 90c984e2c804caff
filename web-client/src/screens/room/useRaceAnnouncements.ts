import { useEffect, useLayoutEffect } from "preact/hooks";
import type { LiveRace } from "../../model/net/liveRace";
import type { Racer } from "../../model/net/racer";
import type { RoomState } from "../../model/net/roomState";
import { displayName } from "../../model/room/describe";
import { playSound } from "../../parts/board/sound";
import { announce } from "../../ui/announce";
import { formatTime, ordinal } from "../../ui/format";
import { t } from "../../ui/i18n";

/** A race older than this was already running when the player arrived. */
const FRESH_MS = 1_000;

/** Plays the start sound, announces events to screen readers, and saves the player's result. */
export function useRaceAnnouncements(state: RoomState): void {
  const race = state.race.value;
  const winner = race?.winner.value;
  const over = race?.ending.value !== undefined;
  const mine = race?.racer(state.you);
  const place = mine?.outcome.value.place;

  useLayoutEffect(() => {
    const delayMs = race?.racer(state.you)?.delayMs ?? 0;
    if (!race || race.ending.peek() || race.clock.elapsedMs - delayMs > FRESH_MS) return;
    playSound("go");
    announce(t({ message: "Go!", comment: "The race starts" }));
  }, [race, state]);

  useEffect(() => {
    if (!race || !winner) return;
    announce(describeWin(race, winner, state.you));
  }, [race, winner, state]);

  useEffect(() => {
    if (!race || !mine || !place || place === 1) return;
    announce(describeFinish(race, mine, ordinal(place)));
  }, [race, mine, place]);

  useEffect(() => {
    if (!race || !over) return;
    announce(t("The race is over."));
    // The history is a convenience: a chunk that fails to load must not disturb the room.
    saveResult(state, race).catch(() => {});
  }, [race, over, state]);
}

function resultOf(race: LiveRace, { outcome, latest }: Racer) {
  const byMoves = race.rules.peek().goal === "moves";
  return {
    byMoves,
    moves: latest.peek().position.seq,
    time: formatTime(outcome.peek().timeMs ?? 0),
  };
}

function describeWin(race: LiveRace, winner: Racer, you?: string): string {
  const { byMoves, moves, time } = resultOf(race, winner);
  const name = displayName(winner.who);
  if (winner.who.id === you)
    return byMoves
      ? t("You win in {moves, plural, one {# move} other {# moves}}.", { moves })
      : t("You win in {time}.", { time });
  return byMoves
    ? t("{name} wins in {moves, plural, one {# move} other {# moves}}.", { name, moves })
    : t("{name} wins in {time}.", { name, time });
}

function describeFinish(race: LiveRace, racer: Racer, place: string): string {
  const { byMoves, moves, time } = resultOf(race, racer);
  return byMoves
    ? t("You finish {place} in {moves, plural, one {# move} other {# moves}}.", { place, moves })
    : t("You finish {place} in {time}.", { place, time });
}

async function saveResult(state: RoomState, race: LiveRace): Promise<void> {
  const me = race.racer(state.you);
  if (!me) return;
  const { recordRace } = await import("../../model/history/recordRace");
  const { place, timeMs } = me.outcome.peek();
  await recordRace({
    raceId: race.id,
    player: me.who.id,
    boards: race.boards.slice(0, me.course.length),
    // The history compares like with like, so a handicap's boards are a marathon on its own clock.
    format: me.handicap && me.course.length > 1 ? "marathon" : state.room.peek().settings.format,
    rules: race.rules.peek(),
    steps: me.latest.peek().position.seq,
    racers: race.racers.length,
    place,
    timeMs: timeMs && Math.max(0, timeMs - me.delayMs),
  });
}
