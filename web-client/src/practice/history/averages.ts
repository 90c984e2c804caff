/** The time of an abandoned solve: worse than any other. */
export const ABANDONED = Number.POSITIVE_INFINITY;

export const AVERAGE_SIZES = [5, 12, 50, 100] as const;

/**
 * The average of each run of `size` times, the first ending at `times[size - 1]`.
 *
 * The best and worst 5% of a run, rounded up, are dropped. A run with more abandoned solves than
 * that averages to `ABANDONED`.
 */
export function rollingAverages(times: readonly number[], size: number): number[] {
  const dropped = Math.ceil(size / 20);
  const sorted: number[] = [];
  const averages: number[] = [];
  times.forEach((time, at) => {
    const leaving = times[at - size];
    if (leaving !== undefined) sorted.splice(sorted.indexOf(leaving), 1);
    const slower = sorted.findIndex((other) => other > time);
    sorted.splice(slower < 0 ? sorted.length : slower, 0, time);
    if (sorted.length === size) averages.push(mean(sorted.slice(dropped, size - dropped)));
  });
  return averages;
}

/** The average of the latest `size` times, once there are that many. */
export function currentAverage(times: readonly number[], size: number): number | undefined {
  return rollingAverages(times.slice(-size), size)[0];
}

/** The least of `values`, unless there are none or all are abandoned. */
export function bestOf(values: readonly number[]): number | undefined {
  const best = values.reduce((least, value) => Math.min(least, value), ABANDONED);
  return best === ABANDONED ? undefined : best;
}

function mean(values: readonly number[]): number {
  return Math.round(values.reduce((sum, value) => sum + value, 0) / values.length);
}
