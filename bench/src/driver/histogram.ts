const SMALLEST_MS = 0.01;
const GROWTH = Math.log(1.005);
const BUCKETS = 3300;

/** Durations from 10 µs to two minutes, to within half a percent. */
export class Histogram {
  private readonly buckets = new Uint32Array(BUCKETS);
  count = 0;

  static pooled(parts: Histogram[]): Histogram {
    const whole = new Histogram();
    for (const part of parts) {
      for (const [bucket, count] of part.buckets.entries()) whole.add(bucket, count);
    }
    return whole;
  }

  record(ms: number): void {
    const bucket = Math.round(Math.log(Math.max(ms / SMALLEST_MS, 1)) / GROWTH);
    this.add(Math.min(bucket, BUCKETS - 1), 1);
  }

  /** In milliseconds, or NaN if nothing was recorded. */
  percentile(percent: number): number {
    let left = Math.ceil((this.count * percent) / 100);
    for (const [bucket, count] of this.buckets.entries()) {
      left -= count;
      if (count > 0 && left <= 0) return SMALLEST_MS * Math.exp(bucket * GROWTH);
    }
    return Number.NaN;
  }

  private add(bucket: number, count: number): void {
    this.buckets[bucket] = (this.buckets[bucket] ?? 0) + count;
    this.count += count;
  }
}
