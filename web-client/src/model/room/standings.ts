import type { LiveRace } from "../net/liveRace";
import type { Outcome, Racer } from "../net/racer";
import { distanceLeft, shareDone } from "../puzzle/position";

/** One racer at one moment. */
export interface Row extends Outcome {
  readonly racer: Racer;
  /** From 1. Racers who are level share a rank. */
  readonly rank: number;
  /** True from the winning step until the server gives a place. A slower link may yet beat it. */
  readonly awaitingPlace: boolean;
  readonly stage: number;
  readonly moves: number;
  readonly left: number;
  readonly share: number;
  /** The time that the moves took. */
  readonly ms: number;
}

/** Best first. A caller that tracks signals is woken by a finish, but not by a step. */
export function standingsOf(race: LiveRace): Row[] {
  const final = race.ending.value?.order;
  const rows = (final ?? race.racers).map((racer) => measure(racer, race.clock.elapsedMs));
  if (!final) rows.sort(compare);
  let rank = 0;
  return rows.map((row, index) => {
    const ahead = rows[index - 1];
    if (!ahead || compare(ahead, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

type Unranked = Omit<Row, "rank">;

function measure(racer: Racer, elapsedMs: number): Unranked {
  const { position } = racer.latest.peek();
  const outcome = racer.outcome.value;
  return {
    ...outcome,
    racer,
    awaitingPlace: position.finished && outcome.status === "racing",
    stage: position.stage,
    moves: position.seq,
    left: distanceLeft(position),
    share: shareDone(position),
    ms: outcome.timeMs ?? elapsedMs,
  };
}

const NO_PLACE = Number.MAX_SAFE_INTEGER;

/** The server's order: finishers by place, the rest by stage and distance, forfeits last. */
function compare(a: Unranked, b: Unranked): number {
  return (
    (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) ||
    Number(a.status === "forfeit") - Number(b.status === "forfeit") ||
    b.stage - a.stage ||
    a.left - b.left
  );
}

/** The same rows in the order of the deal, so that boards keep their spots as ranks change. */
export function inDealOrder(race: LiveRace, rows: readonly Row[]): Row[] {
  const byRacer = new Map(rows.map((row) => [row.racer, row]));
  return race.racers.flatMap((racer) => byRacer.get(racer) ?? []);
}
