import type { LiveRace } from "../net/liveRace";
import { ticker } from "../ui/ticker";
import { type Row, standingsOf } from "./standings";

// Figures that change faster cannot be read, and a step should redraw nothing but its board.
const refresh = ticker(250);

export function useStandings(race: LiveRace): Row[] {
  if (!race.ending.value) void refresh.value;
  return standingsOf(race);
}
