import { LOAD_TITLES, type LoadName } from "../loads.ts";
import { count, figure } from "../report/format.ts";
import { CONTENDERS, type ContenderName } from "../server/contenders.ts";
import { MEASURES, type Measure, racersFirst, runsOf } from "./measures.ts";
import type { Trial } from "./trial.ts";

interface Target {
  load: LoadName;
  measure: Measure;
  /** With a peer the limit is a ratio of medians, and otherwise the figure itself. */
  against?: ContenderName;
  limit: number;
}

const TARGETS: Target[] = [
  { load: "rooms", measure: MEASURES.cpu, against: "colyseus", limit: 0.75 },
  { load: "rooms", measure: MEASURES.cpu, against: "bun", limit: 1.3 },
  { load: "rooms", measure: MEASURES.delay99, against: "bun", limit: 1.1 },
  { load: "rooms", measure: MEASURES.resident, against: "colyseus", limit: 0.75 },
  { load: "rooms", measure: MEASURES.racerFinish99, limit: 25 },
  { load: "arena", measure: MEASURES.cpu, against: "colyseus", limit: 0.6 },
  { load: "arena", measure: MEASURES.cpu, against: "bun", limit: 1.15 },
  { load: "arena", measure: MEASURES.delay99, against: "bun", limit: 1.1 },
  { load: "arena", measure: MEASURES.racerFinish99, limit: 25 },
  { load: "idle", measure: MEASURES.perSocket, against: "colyseus", limit: 0.5 },
];

const verdict = (met: boolean) => (met ? "met" : "**missed**");

/** A row for each target that these trials can judge. */
export function targetRows(trials: Trial[]): string[][] {
  const rows = TARGETS.flatMap(({ load, measure, against, limit }) => {
    const median = (name: ContenderName) => measure.of(runsOf(trials, load, name))?.median;
    const value = (median("fifteen") ?? Number.NaN) / (against ? (median(against) ?? 0) : 1);
    if (!Number.isFinite(value)) return [];
    const scale = against ? ` against ${CONTENDERS[against].title}` : ` (${measure.unit})`;
    const title = `${LOAD_TITLES[load]}: ${measure.title}${scale}`;
    return [[title, `≤ ${limit}`, figure(value), verdict(value <= limit)]];
  });
  const { first, all } = racersFirst(trials.filter(({ contender }) => contender === "fifteen"));
  const order = ["Racers told first", "all", `${count(first)} of ${count(all)}`];
  return all === 0 ? rows : [...rows, [...order, verdict(first === all)]];
}
