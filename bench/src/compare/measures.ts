import { Histogram } from "../driver/histogram.ts";
import type { Role } from "../driver/meter.ts";
import type { LoadName } from "../loads.ts";
import { count, type Spread, spreadOf, withRange } from "../report/format.ts";
import type { ContenderName } from "../server/contenders.ts";
import type { Trial } from "./trial.ts";

export interface Measure {
  title: string;
  unit: string;
  of(runs: Trial[]): Spread | undefined;
}

export const runsOf = (trials: Trial[], load: LoadName, contender: ContenderName): Trial[] =>
  trials.filter((trial) => trial.load === load && trial.contender === contender);

function measure(title: string, unit: string, read: (run: Trial) => number | undefined): Measure {
  return { title, unit, of: (runs) => spreadOf(runs.map(read)) };
}

/** One run has too few finishes for a p99, so the middle figure is that of all runs together. */
function finishDelay(role: Role, percent: number): Measure {
  return {
    title: `Finish to ${role}s, p${percent}`,
    unit: "ms",
    of(runs) {
      const delays = runs.flatMap(({ finishes }) => finishes?.finishDelay[role] ?? []);
      const spread = spreadOf(delays.map((delay) => delay.percentile(percent)));
      return spread && { ...spread, median: Histogram.pooled(delays).percentile(percent) };
    },
  };
}

export const MEASURES = {
  cpu: measure("CPU per step", "µs", ({ steady }) => steady?.cpuPerStepUs),
  delay99: measure("Step to display, p99", "ms", ({ steady }) => steady?.tally.delay(99)),
  racerFinish99: finishDelay("racer", 99),
  bytes: measure(
    "Sent per step",
    "bytes",
    ({ steady }) => steady && steady.tally.bytes / steady.tally.steps,
  ),
  resident: measure(
    "Resident memory",
    "MiB",
    ({ steady, idle }) => ((steady ?? idle)?.residentKiB ?? Number.NaN) / 1024,
  ),
  perSocket: measure("Memory per socket", "KiB", ({ idle }) => idle?.perSocketKiB),
};

/** A table's row. Its cell is undefined for runs that did not measure it. */
export interface Row {
  title: string;
  cell(runs: Trial[]): string | undefined;
}

export function rowOf({ title, unit, of }: Measure): Row {
  return { title: `${title} (${unit})`, cell: (runs) => of(runs) && withRange(of(runs)) };
}

/** The same figure after the shorter warm-up. */
function earlyRow({ unit, of }: Measure, seconds: number): Row {
  const early = (runs: Trial[]) =>
    runs.flatMap((run) => (run.early ? { ...run, ...run.early } : []));
  return rowOf({ title: `… after ${seconds} s`, unit, of: (runs) => of(early(runs)) });
}

export function mainRows(warmup: number): Row[] {
  const { cpu, delay99, racerFinish99, resident, perSocket } = MEASURES;
  return [
    { title: "Runs", cell: (runs) => (runs.length > 0 ? `${runs.length}` : undefined) },
    rowOf(cpu),
    earlyRow(cpu, warmup),
    rowOf(delay99),
    earlyRow(delay99, warmup),
    rowOf(racerFinish99),
    earlyRow(racerFinish99, warmup),
    rowOf(resident),
    rowOf(perSocket),
  ];
}

/** How many finishes reached the racers before any spectator, out of how many. */
function racersFirst(runs: Trial[]): string | undefined {
  const tallies = runs.flatMap(({ finishes }) => finishes ?? []);
  const all = tallies.reduce((sum, tally) => sum + tally.finishes, 0);
  const first = tallies.reduce((left, tally) => left - tally.spectatorFirst, all);
  return all > 0 ? `${count(first)} of ${count(all)}` : undefined;
}

export const DETAILS: Row[] = [
  rowOf(MEASURES.bytes),
  rowOf(
    measure(
      "Frames a second",
      "all sockets",
      ({ steady }) => steady && (steady.tally.frames * 1000) / steady.tally.ms,
    ),
  ),
  rowOf(measure("Step to display, p50", "ms", ({ steady }) => steady?.tally.delay(50))),
  rowOf(finishDelay("racer", 50)),
  rowOf(finishDelay("spectator", 99)),
  { title: "Racers told first", cell: racersFirst },
];
