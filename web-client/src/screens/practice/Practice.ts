import { batch, computed, type Signal, signal } from "@preact/signals";
import { puzzleName } from "../../model/history/describe";
import type { SolveHistory } from "../../model/history/SolveHistory";
import { markSeen, seenStarts, startKey } from "../../model/history/seenStarts";
import { samePuzzle } from "../../model/history/solve";
import { advance, isBegun, type Position, startOf } from "../../model/puzzle/position";
import { NotationError } from "../../model/puzzle/text";
import { t } from "../../ui/i18n";
import { type Attempt, attemptAt, type Moment, moved, originOf, solveOf } from "./attempt";
import type { Game } from "./setup";

type SolveStore = Pick<SolveHistory, "solves" | "reserve" | "save">;

/** Solo play: one attempt after another, each entered in the history once it has a move. */
export class Practice {
  readonly attempt: Signal<Attempt>;
  /** What is left to play of a pasted solution. */
  readonly script = signal("");

  // These change less often than the attempt, so their readers do not render on every step.
  readonly id = computed(() => this.attempt.value.id);
  readonly game = computed(() => this.attempt.value.game);
  readonly course = computed(() => this.attempt.value.position.course);
  readonly board = computed(() => this.attempt.value.position.board);
  readonly blind = computed(
    () => this.game.value.blind === true && isBegun(this.attempt.value.position),
  );
  readonly started = computed(() => this.attempt.value.began !== undefined);
  readonly finished = computed(() => this.attempt.value.position.finished);
  readonly hinted = computed(() => this.attempt.value.hinted);
  readonly scripted = computed(() => this.script.value !== "");
  private readonly origin = computed(() => originOf(this.game.value, this.course.value.length));
  readonly puzzle = computed(() => puzzleName(this.origin.value));

  /** The history's solves of this puzzle. */
  readonly solves = computed(() => {
    const origin = this.origin.value;
    const all = this.history.solves.value;
    return all.filter((solve) => solve.kind === "practice" && samePuzzle(solve, origin));
  });

  /** Asking the history, and not the Retry key, also catches a link that is opened twice. */
  readonly retried = computed(() => {
    const [id, origin] = [this.id.value, this.origin.value];
    const start = startKey(origin);
    // An attempt's own hint does not make it a retry.
    if (!this.hinted.value && seenStarts.value.includes(start)) return true;
    return this.history.solves.value.some(
      (solve) => solve.kind === "practice" && solve.id !== id && startKey(solve) === start,
    );
  });

  constructor(
    game: Game,
    private readonly history: SolveStore,
    private readonly now: () => Moment,
  ) {
    this.attempt = signal(attemptAt(game));
  }

  move(steps: string): void {
    const before = this.attempt.peek();
    const after = moved(before, steps, this.now());
    if (!after) return;
    batch(() => {
      this.attempt.value = after;
      if (after.position.finished) this.enter("save");
      else if (!before.began) this.reserve();
    });
  }

  deal(game: Game): void {
    batch(() => {
      this.abandon();
      this.script.value = "";
      this.attempt.value = attemptAt(game);
    });
  }

  /** Starts the same boards again. Before the first move it does nothing, so a hint still counts. */
  retry(): void {
    if (this.started.peek()) this.deal(this.game.peek());
  }

  markHinted(): void {
    if (this.finished.peek()) return;
    this.attempt.value = { ...this.attempt.peek(), hinted: true };
    markSeen([this.origin.peek()]);
    this.reserve();
  }

  /** Stores the attempt as it stands, in case the tab closes. */
  reserve(): void {
    if (!this.finished.peek()) this.enter("reserve");
  }

  /** Starts again with `steps` as the script, or throws a `NotationError` and changes nothing. */
  demonstrate(steps: string): void {
    const script = playablePart(steps, startOf(this.course.peek()));
    this.retry();
    this.markHinted();
    this.script.value = script;
  }

  playScript(count: number): void {
    const script = this.script.peek();
    this.script.value = script.slice(count);
    if (script) this.move(script.slice(0, count));
  }

  abandon(): void {
    if (!this.finished.peek()) this.enter("save");
  }

  private enter(how: "reserve" | "save"): void {
    const solve = solveOf(this.attempt.peek(), this.retried.peek());
    if (solve) void this.history[how](solve);
  }
}

/** `steps` as far as the last win. */
export function playablePart(steps: string, start: Position): string {
  let position = start;
  for (const step of steps) {
    const next = advance(position, step);
    if (!next) {
      throw new NotationError(
        t("Move {number} ({step}) has no tile to slide. Is this solution for another board?", {
          number: position.seq + 1,
          step,
        }),
      );
    }
    position = next;
  }
  return steps.slice(0, position.seq);
}
