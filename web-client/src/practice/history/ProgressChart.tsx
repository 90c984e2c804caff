import { seriesColour } from "../../chart/colours";
import { type Line, LineChart } from "../../chart/LineChart";
import { CLOCK_AXIS, type Point, thinned } from "../../chart/scale";
import { plural } from "../../ui/format";
import { ABANDONED, rollingAverages } from "./averages";
import type { Solve } from "./solve";
import { countedTimes, figureName } from "./statistics";

const MOST_POINTS = 600;

/** Times from the first solve to the latest, with the two averages that suit their number. */
export function ProgressChart({ solves }: { solves: readonly Solve[] }) {
  const times = countedTimes(solves);
  if (times.filter((time) => time !== ABANDONED).length < 2) return null;

  const sizes = times.length > 300 ? [100, 12] : [12, 5];
  const averages = sizes.map((size, index) => ({
    name: figureName(size),
    colour: seriesColour(index),
    points: pointsOf(rollingAverages(times, size), size),
  }));
  const lines: Line[] = [
    ...averages.filter(({ points }) => points.length > 0),
    { name: "Single", colour: "var(--series-rest)", points: pointsOf(times, 1), look: "dots" },
  ];
  return (
    <LineChart
      title="Time, solve by solve"
      summary={`Your times over ${plural(times.length, "solve")}, oldest first`}
      lines={lines}
      x={{ label: String }}
      y={CLOCK_AXIS}
    />
  );
}

function pointsOf(times: readonly number[], firstNumber: number): Point[] {
  const points = times.map((time, i): Point => [firstNumber + i, time]);
  return thinned(
    points.filter(([, time]) => time !== ABANDONED),
    MOST_POINTS,
  );
}
