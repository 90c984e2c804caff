import { useEffect, useLayoutEffect } from "preact/hooks";
import type { LiveRace } from "../../model/net/liveRace";
import type { RoomState } from "../../model/net/roomState";
import { displayName } from "../../model/room/describe";
import { playSound } from "../../parts/board/sound";
import { announce } from "../../ui/announce";
import { formatTime, ordinal } from "../../ui/format";

/** A race older than this was already running when the player arrived. */
const FRESH_MS = 1_000;

/** Plays the start sound, announces events to screen readers, and saves the player's result. */
export function useRaceAnnouncements(state: RoomState): void {
  const race = state.race.value;
  const winner = race?.winner.value;
  const over = race?.ending.value !== undefined;
  const { place, timeMs } = race?.racer(state.you)?.outcome.value ?? {};

  useLayoutEffect(() => {
    if (!race || race.ending.peek() || race.clock.elapsedMs > FRESH_MS) return;
    playSound("go");
    announce("Go!");
  }, [race]);

  useEffect(() => {
    if (!winner) return;
    const time = formatTime(winner.outcome.peek().timeMs ?? 0);
    announce(
      `${winner.who.id === state.you ? "You win" : `${displayName(winner.who)} wins`} in ${time}.`,
    );
  }, [winner, state]);

  useEffect(() => {
    if (place && place > 1) announce(`You finish ${ordinal(place)} in ${formatTime(timeMs ?? 0)}.`);
  }, [place, timeMs]);

  useEffect(() => {
    if (!race || !over) return;
    announce("The race is over.");
    // The history is a convenience: a chunk that fails to load must not disturb the room.
    saveResult(state, race).catch(() => {});
  }, [race, over, state]);
}

async function saveResult(state: RoomState, race: LiveRace): Promise<void> {
  const me = race.racer(state.you);
  if (!me) return;
  const { recordRace } = await import("../../model/history/recordRace");
  const { place, timeMs } = me.outcome.peek();
  await recordRace({
    raceId: race.id,
    player: me.who.id,
    boards: [...race.boards],
    format: state.room.peek().settings.format,
    steps: me.latest.peek().position.seq,
    racers: race.racers.length,
    place,
    timeMs,
  });
}
