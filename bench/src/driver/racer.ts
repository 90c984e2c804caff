import type { Meter } from "./meter.ts";
import type { Pacer } from "./pacer.ts";
import type { Route } from "./route.ts";

export const STEP_MS = 125;

/** One player in one race. It steps on its own schedule, whatever the server does, and keeps the truth. */
export class Racer {
  readonly steps: string[] = [];
  /** When each step was due. Delays count from here, so a late driver cannot flatter a server. */
  readonly dueAt: number[] = [];
  /** The time for the winning step. */
  winAt = Number.POSITIVE_INFINITY;
  halted = false;
  /** The place that the first socket to hear of this finish was told. */
  place: number | undefined;
  /** The pacer's turn in which a spectator first heard of this finish. */
  spectatorToldIn = Number.POSITIVE_INFINITY;
  toldOutOfOrder = false;

  constructor(
    readonly index: number,
    private readonly route: Route,
  ) {}

  get won(): boolean {
    return this.route.stepsLeft === 0;
  }

  run(pacer: Pacer, meter: Meter, send: (seq: number) => void): void {
    let due = performance.now() + Math.random() * STEP_MS;
    const step = () => {
      if (this.halted) return;
      const homing = this.winAt - due < (this.route.stepsLeft - 0.5) * STEP_MS;
      this.steps.push(homing ? this.route.stepHome() : this.route.wander());
      this.dueAt.push(due);
      const { lateness, winningStepLateness } = meter.tally;
      (this.won ? winningStepLateness : lateness).record(performance.now() - due);
      send(this.steps.length - 1);
      if (this.won) return;
      const evenly = Math.max(this.winAt - due, 0) / this.route.stepsLeft;
      due += homing ? evenly : Math.min(evenly, STEP_MS * (0.5 + Math.random()));
      pacer.at(due, step);
    };
    pacer.at(due, step);
  }
}
