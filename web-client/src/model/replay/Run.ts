import type { Course } from "../puzzle/course";
import { advance, type Position, startOf } from "../puzzle/position";

const CHECKPOINT_EVERY = 256;

/** One racer's steps laid out in time, with quick access to the position after any of them. */
export class Run {
  private readonly checkpoints: Position[];
  private latest: Position;

  constructor(
    readonly course: Course,
    readonly steps: string,
    /** For each step, milliseconds after the start. */
    readonly times: readonly number[],
    /** When a late starter was let go. */
    readonly startMs = 0,
  ) {
    this.latest = startOf(course);
    this.checkpoints = [this.latest];
  }

  get endMs(): number {
    return this.timeAfter(this.steps.length);
  }

  /** When the first `count` steps had been played. */
  timeAfter(count: number): number {
    return this.times[count - 1] ?? 0;
  }

  /** How many steps had been played by `ms`. */
  stepsBy(ms: number): number {
    let [low, high] = [0, this.times.length];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.timeAfter(middle) <= ms) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The position after `count` steps, or after all of them if there are fewer. */
  positionAfter(count: number): Position {
    const wanted = Math.min(count, this.steps.length);
    const index = Math.min(Math.floor(wanted / CHECKPOINT_EVERY), this.checkpoints.length - 1);
    const checkpoint = this.checkpoints[index] ?? this.latest;
    if (this.latest.seq > wanted || this.latest.seq < checkpoint.seq) this.latest = checkpoint;
    while (this.latest.seq < wanted && !this.latest.finished) {
      const due = this.checkpoints.length * CHECKPOINT_EVERY;
      const next = advance(this.latest, this.steps.slice(this.latest.seq, Math.min(wanted, due)));
      if (!next) throw new Error(`The record has an illegal step after step ${this.latest.seq}`);
      if (next.seq === due) this.checkpoints.push(next);
      this.latest = next;
    }
    return this.latest;
  }
}

const UNHURRIED_STEP_MS = 250;

/** A solution played step for step beside `pacer`, and on at a steady pace if the pacer stops first. */
export function pacedBy(pacer: Run, solution: string): Run {
  // A solution of the whole race goes on past the end of a shorter course.
  const steps = solution.slice(0, advance(startOf(pacer.course), solution)?.seq);
  const times = Array.from(
    steps,
    (_, i) => pacer.times[i] ?? pacer.endMs + (i + 1 - pacer.times.length) * UNHURRIED_STEP_MS,
  );
  return new Run(pacer.course, steps, times);
}
