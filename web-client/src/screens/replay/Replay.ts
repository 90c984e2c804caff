import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { Hints } from "../../model/hint/Hints";
import type { Position } from "../../model/puzzle/position";
import { pacedBy, type Run } from "../../model/replay/Run";
import { type Racer, raceTime } from "../../parts/replay/racers";
import { Playhead } from "./Playhead";
import { pausesOf, phasesOf } from "./phases";

/** A recorded race being watched: who is followed, and where everyone stands at the playhead. */
export class Replay {
  readonly followed: Signal<Racer>;
  /** The best solution's steps, while it is shown beside the followed racer. */
  readonly comparedWith = signal<string | undefined>(undefined);
  readonly playhead: Playhead;
  readonly hints: Hints;

  readonly best = computed(() => {
    const steps = this.comparedWith.value;
    return steps === undefined ? undefined : pacedBy(this.followed.value.run, steps);
  });
  readonly phases = computed(() => phasesOf(this.followed.value.run));
  readonly pauses = computed(() => pausesOf(this.followed.value.run));

  constructor(
    readonly racers: readonly Racer[],
    first: Racer,
  ) {
    this.followed = signal(first);
    // The two runs go step for step, so the longer one sets the pace for both.
    const pace = computed(() => {
      const [best, { run }] = [this.best.value, this.followed.value];
      return best && best.steps.length > run.steps.length ? best : run;
    });
    this.playhead = new Playhead(pace, raceTime(racers));
    this.hints = new Hints(computed(() => this.positionNow(this.followed.value.run).board));
  }

  /** Changes only when `run` takes a step. */
  positionOf(run: Run): ReadonlySignal<Position> {
    return computed(() => this.positionNow(run));
  }

  private positionNow(run: Run): Position {
    const { step, ms } = this.playhead;
    const inStep = run === this.followed.value.run || run === this.best.value;
    return run.positionAfter(inStep ? step.value : run.stepsBy(ms.value));
  }
}
