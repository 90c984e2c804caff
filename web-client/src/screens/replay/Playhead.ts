import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Run } from "../../model/replay/Run";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The current time and step of a replay. It has no clock: `pass` advances it. */
export class Playhead {
  readonly ms = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly endMs: ReadonlySignal<number>;
  /** How many of the followed run's steps are shown. */
  readonly step = computed(() => {
    const exact = this.exact.value;
    const run = this.followed.value;
    return exact?.run === run ? exact.step : run.stepsBy(this.ms.value);
  });

  /** Steps sent together share one time, so a time alone cannot stop between them. */
  private readonly exact = signal<{ run: Run; step: number } | undefined>(undefined);

  constructor(
    private readonly followed: ReadonlySignal<Run>,
    raceMs: number,
  ) {
    this.endMs = computed(() => Math.max(raceMs, followed.value.endMs));
    this.goToStep(0);
  }

  /** Plays, from the start if it has reached the end, or pauses. */
  toggle(): void {
    const playing = !this.playing.peek();
    if (playing && this.ms.peek() >= this.endMs.peek()) this.goToStep(0);
    this.playing.value = playing;
  }

  pass(realMs: number): void {
    if (!this.playing.peek()) return;
    this.seek(this.ms.peek() + realMs * this.speed.peek());
    if (this.ms.peek() >= this.endMs.peek()) this.playing.value = false;
  }

  seek(ms: number): void {
    batch(() => {
      this.exact.value = undefined;
      this.ms.value = Math.max(0, Math.min(ms, this.endMs.peek()));
    });
  }

  /** Pauses just after one step of the followed run. */
  goToStep(wanted: number): void {
    const run = this.followed.peek();
    const step = Math.max(0, Math.min(wanted, run.steps.length));
    batch(() => {
      this.playing.value = false;
      this.exact.value = { run, step };
      this.ms.value = run.timeAfter(step);
    });
  }

  stepBy(count: number): void {
    const step = this.step.peek() + count;
    // Stepping on from a racer's last step must not pull the others back to that time.
    if (step > this.followed.peek().steps.length) this.playing.value = false;
    else this.goToStep(step);
  }
}
