import { signal } from "@preact/signals";
import { writeBoard } from "../puzzle/notation";
import { advance, type Position } from "../puzzle/position";
import type { RaceClock } from "./raceClock";
import type { Move } from "./wire";

const MAX_STEPS_A_MESSAGE = 1_000;
/** One frame at 60 Hz. A faster screen would come near the server's limit on messages. */
const GATHER_MS = 16;

/** The steps played here in one race, from the racer's step `from` on, and where they led. */
export interface Trail {
  readonly race: string;
  readonly from: number;
  readonly steps: string;
  /** The race's clock at each step. Seats saved in browser storage 1 may have none. */
  readonly times?: readonly (number | null)[];
  readonly board: string;
}

/**
 * The player's own side of a race. Steps are played at once and sent behind. They are kept even
 * when acknowledged, because a server that crashes forgets the latest ones.
 */
export class Outbox {
  readonly position;
  private from: number;
  private steps = "";
  private times: (number | null)[] = [];
  private sent = 0;
  private gathering?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly race: string,
    start: Position,
    private readonly clock: Pick<RaceClock, "elapsedMs">,
    private readonly send: (move: Move) => void,
  ) {
    this.position = signal(start);
    this.from = start.seq;
  }

  /** The race's clock at the latest step, if that is known. */
  get lastStepMs(): number | undefined {
    return this.times.at(-1) ?? undefined;
  }

  /** The steps played here, leaving out any before the racer's step `from`. */
  trail(from = 0): Trail {
    const skipped = Math.max(0, from - this.from);
    return {
      race: this.race,
      from: this.from + skipped,
      steps: this.steps.slice(skipped),
      times: this.times.slice(skipped),
      board: writeBoard(this.position.peek().board),
    };
  }

  play(steps: string): void {
    const before = this.position.peek();
    const now = advance(before, steps);
    if (!now) return;
    this.steps += steps.slice(0, now.seq - before.seq);
    const at = Math.floor(this.clock.elapsedMs);
    while (this.times.length < this.steps.length) this.times.push(at);
    if (now.finished || !this.gathering) this.flush();
    this.position.value = now;
  }

  /** Resends the steps that the server lacks. If they do not fit its position, takes the server's. */
  resume(server: Position, trail: Trail = this.trail()): void {
    const known = server.seq - trail.from;
    const onTrail = trail.race === this.race && known >= 0 && known <= trail.steps.length;
    const end = onTrail ? advance(server, trail.steps.slice(known)) : undefined;
    if (!end || writeBoard(end.board) !== trail.board) {
      this.adopt(server);
      return;
    }
    this.from = trail.from;
    this.steps = trail.steps;
    this.times = Array.from(trail.steps, (_, step) => trail.times?.[step] ?? null);
    this.sent = known;
    this.position.value = end;
    this.resendFrom(server);
  }

  /** Forgets the steps played here, and goes on from the server's position. */
  adopt(server: Position): void {
    this.from = server.seq;
    this.steps = "";
    this.times = [];
    this.sent = 0;
    this.position.value = server;
  }

  private flush(): void {
    clearTimeout(this.gathering);
    const idle = this.sent === this.steps.length;
    this.gathering = idle ? undefined : setTimeout(() => this.flush(), GATHER_MS);
    while (this.sent < this.steps.length) this.sendBatch(this.nextBatch());
  }

  /** A message has one time, so it ends where a board is won. That keeps the splits right. */
  private resendFrom(server: Position): void {
    let position = server;
    while (this.sent < this.steps.length) {
      const { stage } = position;
      let steps = "";
      for (const step of this.nextBatch()) {
        position = advance(position, step) ?? position;
        steps += step;
        if (position.stage !== stage) break;
      }
      this.sendBatch(steps, this.times[this.sent + steps.length - 1] ?? undefined);
    }
  }

  private nextBatch(): string {
    return this.steps.slice(this.sent, this.sent + MAX_STEPS_A_MESSAGE);
  }

  private sendBatch(steps: string, at?: number): void {
    this.send({ type: "move", race: this.race, seq: this.from + this.sent, steps, at });
    this.sent += steps.length;
  }
}
