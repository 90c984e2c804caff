import type { ReadonlySignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { RaceRecord } from "../../model/net/wire";
import { distanceLeft } from "../../model/puzzle/position";
import { t } from "../../ui/i18n";
import { type Line, LineChart } from "../chart/LineChart";
import { CLOCK_AXIS, type Point } from "../chart/scale";
import { nameOf, type Racer, racersOf, raceTime } from "./racers";

const SAMPLES = 240;

interface Props {
  record: RaceRecord;
  /** The id of the racer whose line stands out. */
  followed?: string;
  cursor?: ReadonlySignal<number>;
  onPick?: (ms: number) => void;
}

/** How far each racer's tiles were from home, over the time of a race. */
export function DistanceChart({ record, followed, ...playhead }: Props) {
  const traces = useMemo(() => {
    const racers = racersOf(record);
    return racers.map((racer) => ({ racer, points: trace(racer, raceTime(racers)) }));
  }, [record]);

  const lines = traces.map(({ racer, points }): Line => {
    const look = racer.id === followed ? "strong" : "faint";
    return { name: nameOf(racer), colour: racer.colour, points, look: followed ? look : undefined };
  });
  // The followed racer comes first: on top of the others, and in the legend.
  lines.sort((a, b) => Number(b.look === "strong") - Number(a.look === "strong"));
  const start = traces[0]?.points[0]?.[1] ?? 0;
  return (
    <LineChart
      title={t({
        message: "Distance left",
        comment: "How far the tiles still are from their places",
      })}
      summary={t(
        "Each racer's distance left over time, from {start, number} at the start to 0 at the finish",
        { start },
      )}
      lines={lines}
      x={CLOCK_AXIS}
      y={{ label: String }}
      {...playhead}
    />
  );
}

/** Sampled by time, so that a pause shows flat and a long race costs no more points. */
function trace({ run, status }: Racer, raceMs: number): Point[] {
  const endMs = status === "unfinished" ? raceMs : run.endMs;
  return Array.from({ length: SAMPLES + 1 }, (_, i) => {
    const ms = (endMs * i) / SAMPLES;
    return [ms, distanceLeft(run.positionAfter(i && run.stepsBy(ms)))];
  });
}
