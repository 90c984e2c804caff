import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Board } from "../../model/puzzle/board";
import { advance, type Position } from "../../model/puzzle/position";
import { everyFrame } from "./frames";

/** A little longer than the server gathers steps, so that one batch runs into the next. */
const SPREAD_MS = 70;
const FRAME_MS = 1000 / 60;
/** Hidden tabs get no frames, so a longer backlog is played at once. */
const MAX_BACKLOG = 200;

/** Shows steps that arrive in batches one after another, as they were made. */
export class Playout {
  readonly position: ReadonlySignal<Position>;
  readonly board: ReadonlySignal<Board>;
  private readonly shown: Signal<Position>;
  private backlog = "";
  /** When the backlog must be empty; set by the first frame after a batch. */
  private deadline: number | undefined;
  /** How many steps are due, as a fraction. On an idle board the first step shows at once. */
  private due = 0;
  private lastFrame: number | undefined;

  constructor(start: Position) {
    this.shown = signal(start);
    this.position = this.shown;
    this.board = computed(() => this.shown.value.board);
  }

  push(steps: string): void {
    this.backlog += steps;
    this.deadline = undefined;
    if (this.backlog.length > MAX_BACKLOG) this.play(this.backlog.length);
    else everyFrame(this.onFrame);
  }

  /** Shows `position` now, and forgets the steps not yet shown. */
  jump(position: Position): void {
    this.backlog = "";
    this.shown.value = position;
  }

  private readonly onFrame = (now: number): boolean => {
    const last = this.lastFrame ?? now - FRAME_MS;
    this.deadline ??= last + SPREAD_MS;
    const share = now >= this.deadline ? 1 : (now - last) / (this.deadline - last);
    this.due += (this.backlog.length - this.due) * share;
    const count = Math.min(this.backlog.length, Math.ceil(this.due));
    this.due -= count;
    this.play(count);
    const more = this.backlog !== "";
    this.lastFrame = more ? now : undefined;
    if (!more) this.due = 0;
    return more;
  };

  private play(count: number): void {
    const steps = this.backlog.slice(0, count);
    this.backlog = this.backlog.slice(count);
    this.shown.value = advance(this.shown.peek(), steps) ?? this.shown.peek();
  }
}
