import type { LiveRace } from "../net/liveRace";
import type { Outcome, Racer } from "../net/racer";
import { distance } from "../puzzle/board";
import { distanceLeft, shareDone } from "../puzzle/position";

/** One racer at one moment. */
export interface Row extends Outcome {
  readonly racer: Racer;
  /** From 1. Racers who are level share a rank. */
  readonly rank: number;
  /** True from the winning step until the server gives a place. A slower link may yet beat it. */
  readonly awaitingPlace: boolean;
  /** True while a race for the fewest moves runs. Ranks, and others' figures, then mean nothing. */
  readonly secret: boolean;
  /** The time until a late starter's start, or 0. */
  readonly waitMs: number;
  readonly stage: number;
  /** The number of boards in this racer's course. */
  readonly boards: number;
  readonly moves: number;
  /** The distance of the present board. */
  readonly distance: number;
  /** The distance of all the boards left. */
  readonly left: number;
  readonly share: number;
  /** The time that the moves took. */
  readonly ms: number;
}

/** Best first. A caller that tracks signals is woken by a finish, but not by a step. */
export function standingsOf(race: LiveRace): Row[] {
  const final = race.ending.value?.order;
  const rows = (final ?? race.racers).map((racer) => measure(racer, race));
  const uneven = rows.some((row) => row.boards !== rows[0]?.boards);
  const compare = rankingBy(uneven && !final ? greaterShare : nearerTheEnd);
  if (!final) rows.sort(compare);
  let rank = 0;
  return rows.map((row, index) => {
    const ahead = rows[index - 1];
    if (!ahead || compare(ahead, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

type Unranked = Omit<Row, "rank">;

function measure(racer: Racer, race: LiveRace): Unranked {
  const { elapsedMs } = race.clock;
  const { position } = racer.latest.peek();
  const outcome = racer.outcome.value;
  return {
    ...outcome,
    racer,
    awaitingPlace: position.finished && outcome.status === "racing",
    secret: race.secret.value,
    waitMs: race.ending.value ? 0 : Math.max(0, racer.delayMs - elapsedMs),
    stage: position.stage,
    boards: racer.course.length,
    moves: position.seq,
    distance: distance(position.board),
    left: distanceLeft(position),
    share: shareDone(position),
    ms: Math.max(0, (outcome.timeMs ?? elapsedMs) - racer.delayMs),
  };
}

const NO_PLACE = Number.MAX_SAFE_INTEGER;

type Order = (a: Unranked, b: Unranked) => number;

/** Finishers by place, the rest by their progress, and forfeits last. */
function rankingBy(progress: Order): Order {
  return (a, b) =>
    (a.place ?? NO_PLACE) - (b.place ?? NO_PLACE) ||
    Number(a.status === "forfeit") - Number(b.status === "forfeit") ||
    (a.secret ? 0 : progress(a, b));
}

/** The server's order. */
const nearerTheEnd: Order = (a, b) =>
  a.boards - a.stage - (b.boards - b.stage) || a.distance - b.distance;

/** With handicaps, whoever has one board would otherwise lead until the last moment. */
const greaterShare: Order = (a, b) => b.share - a.share;

/** The same rows in the order of the deal, so that boards keep their spots as ranks change. */
export function inDealOrder(race: LiveRace, rows: readonly Row[]): Row[] {
  const byRacer = new Map(rows.map((row) => [row.racer, row]));
  return race.racers.flatMap((racer) => byRacer.get(racer) ?? []);
}
