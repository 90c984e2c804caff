import { formatClock, formatNumber } from "../../ui/format";
import { t } from "../../ui/i18n";

export type Point = readonly [x: number, y: number];

/** Round values from 0 to at most `max`, no more than about `wanted` of them. */
export function ticks(max: number, wanted: number, strides: readonly number[] = []): number[] {
  const least = Math.max(1, max / wanted);
  const power = 10 ** Math.floor(Math.log10(least));
  const stride =
    [...strides, power, 2 * power, 5 * power].find((size) => size >= least) ?? 10 * power;
  return Array.from({ length: Math.floor(max / stride) + 1 }, (_, i) => i * stride);
}

/** An axis that starts at zero. */
export interface Axis {
  readonly label: (value: number) => string;
  /** Distances between ticks to prefer over 1, 2, 5, 10 and so on. */
  readonly strides?: readonly number[];
}

/** Milliseconds, with ticks where a clock is round. */
export const CLOCK_AXIS: Axis = {
  label: (ms) =>
    ms < 60_000 ? t("{seconds} s", { seconds: formatNumber(ms / 1000) }) : formatClock(ms, 0),
  strides: [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800].map((s) => s * 1000),
};

/** About `limit` points: both ends, and the lowest and highest of each stretch, so no peak is lost. */
export function thinned(points: readonly Point[], limit: number): Point[] {
  if (points.length <= limit) return [...points];
  const stretch = Math.ceil((2 * points.length) / limit);
  const kept = new Set([points[0], points.at(-1)]);
  for (let from = 0; from < points.length; from += stretch) {
    const byHeight = points.slice(from, from + stretch).sort((a, b) => a[1] - b[1]);
    kept.add(byHeight[0]).add(byHeight.at(-1));
  }
  return points.filter((point) => kept.has(point));
}
