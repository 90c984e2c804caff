import type { LiveRace } from "../../model/net/liveRace";
import { type Row, standingsOf } from "../../model/room/standings";
import { ticker } from "../../ui/ticker";

// Figures that change faster cannot be read, and a step should redraw nothing but its board.
const refresh = ticker(250);

export function useStandings(race: LiveRace): Row[] {
  if (!race.ending.value) void refresh.value;
  return standingsOf(race);
}
