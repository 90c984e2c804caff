import { ABANDONED, rollingAverages } from "../../../model/history/averages";
import type { Solve } from "../../../model/history/solve";
import { countedTimes, figureName } from "../../../model/history/statistics";
import { seriesColour } from "../../../parts/chart/colours";
import { type Line, LineChart } from "../../../parts/chart/LineChart";
import { CLOCK_AXIS, type Point, thinned } from "../../../parts/chart/scale";
import { t } from "../../../ui/i18n";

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
    { name: figureName(1), colour: "var(--series-rest)", points: pointsOf(times, 1), look: "dots" },
  ];
  const byMoves = solves[0]?.goal === "moves";
  const count = times.length;
  return (
    <LineChart
      title={byMoves ? t("Moves, solve by solve") : t("Time, solve by solve")}
      summary={
        byMoves
          ? t("Your moves over {count, plural, one {# solve} other {# solves}}, oldest first", {
              count,
            })
          : t("Your times over {count, plural, one {# solve} other {# solves}}, oldest first", {
              count,
            })
      }
      lines={lines}
      x={{ label: String }}
      y={byMoves ? { label: String } : CLOCK_AXIS}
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
