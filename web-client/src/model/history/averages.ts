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
  const sorted = new Float64Array(size).fill(ABANDONED);
  const averages: number[] = [];
  times.forEach((time, at) => {
    replace(sorted, times[at - size] ?? ABANDONED, time);
    if (at < size - 1) return;
    let sum = 0;
    for (let i = dropped; i < size - dropped; i++) sum += sorted[i] ?? 0;
    averages.push(Math.round(sum / (size - 2 * dropped)));
  });
  return averages;
}

/** Swaps one time for another in place, keeping the order. This runs on the move that wins. */
function replace(sorted: Float64Array, leaving: number, entering: number): void {
  const time = (index: number) => sorted[index] ?? ABANDONED;
  let at = sorted.indexOf(leaving);
  for (; at > 0 && time(at - 1) > entering; at--) sorted[at] = time(at - 1);
  for (; at < sorted.length - 1 && time(at + 1) < entering; at++) sorted[at] = time(at + 1);
  sorted[at] = entering;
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
