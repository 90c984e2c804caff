import { Histogram } from "./histogram.ts";

const MOST_LATE_MS = 10;
const MOST_BUSY = 0.9;

export type Role = "racer" | "spectator";

const byRole = (): Record<Role, Histogram> => ({
  racer: new Histogram(),
  spectator: new Histogram(),
});

/** What the driver saw in one stretch of time. */
export class Tally {
  readonly startedAt = performance.now();
  ms = 0;
  /** Steps that the server acknowledged to their racer. */
  steps = 0;
  frames = 0;
  bytes = 0;
  finishes = 0;
  /** Finishes that a racer heard of after a spectator had. */
  spectatorFirst = 0;
  idleMs = 0;
  /** `progress` frames received. */
  readonly updates = { racer: 0, spectator: 0 };
  readonly stepDelay = byRole();
  readonly finishDelay = byRole();
  /** How long after its time the driver sent each step. */
  readonly lateness = new Histogram();
  readonly winningStepLateness = new Histogram();

  delay(percent: number): number {
    return Histogram.pooled(Object.values(this.stepDelay)).percentile(percent);
  }

  get driverBusy(): number {
    return 1 - this.idleMs / this.ms;
  }

  /** Why these figures may tell of the driver and not the server, if they do. */
  lag(measured = this.lateness, mostLateMs = MOST_LATE_MS): string | undefined {
    const late = measured.percentile(99);
    if (late > mostLateMs) return `the driver lagged (p99 ${late.toFixed(0)} ms late)`;
    const busy = this.driverBusy;
    if (measured.count > 0 && busy > MOST_BUSY)
      return `the driver lagged (${(busy * 100).toFixed(0)}% busy)`;
    return undefined;
  }
}

/** Holds the current tally, and every fault since the start. */
export class Meter {
  tally = new Tally();
  private readonly counts = new Map<string, number>();

  async during(work: () => Promise<unknown>): Promise<Tally> {
    const tally = new Tally();
    this.tally = tally;
    await work();
    tally.ms = performance.now() - tally.startedAt;
    this.tally = new Tally();
    return tally;
  }

  fault(what: string, count = 1): void {
    if (count > 0) this.counts.set(what, (this.counts.get(what) ?? 0) + count);
  }

  get faults(): string[] {
    return [...this.counts].map(([what, count]) => `${what} ×${count}`);
  }
}
