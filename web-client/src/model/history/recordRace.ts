import type { Rules } from "../net/liveRace";
import { parseBoard } from "../puzzle/notation";
import { solveHistory } from "./SolveHistory";
import { type RaceResult, variantOf } from "./solve";

interface EndedRace {
  readonly raceId: string;
  readonly player: string;
  readonly boards: readonly string[];
  readonly format: RaceResult["format"];
  readonly rules: Rules;
  /** Absent when the player did not finish. */
  readonly timeMs?: number | undefined;
  readonly steps: number;
  readonly place?: number | undefined;
  readonly racers: number;
}

/** Adds a player's result to this browser's history, once however often it is called. */
export async function recordRace(race: EndedRace): Promise<void> {
  const [first] = race.boards;
  if (!first) return;
  const { width, height } = parseBoard(first);
  await solveHistory().merge([
    {
      // Two tabs of one browser can be two racers in one race.
      id: `${race.raceId}.${race.player}`,
      at: new Date().toISOString(),
      kind: "race",
      width,
      height,
      format: race.format,
      boards: race.boards.length,
      ...variantOf(race.rules),
      timeMs: race.timeMs ?? null,
      steps: race.steps,
      race: race.raceId,
      place: race.place,
      racers: race.racers,
    },
  ]);
}
