import { signal } from "@preact/signals";
import { writeBoard } from "../puzzle/notation";
import { advance, type Position } from "../puzzle/position";
import type { Move } from "./wire";

const MAX_STEPS_A_MESSAGE = 1_000;
/** One frame at 60 Hz. A faster screen would come near the server's limit on messages. */
const GATHER_MS = 16;

/** The steps played here in one race, from the racer's step `from` on, and where they led. */
export interface Trail {
  readonly race: string;
  readonly from: number;
  readonly steps: string;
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
  private sent = 0;
  private gathering?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly race: string,
    start: Position,
    private readonly send: (move: Move) => void,
  ) {
    this.position = signal(start);
    this.from = start.seq;
  }

  get trail(): Trail {
    const board = writeBoard(this.position.peek().board);
    return { race: this.race, from: this.from, steps: this.steps, board };
  }

  play(steps: string): void {
    const before = this.position.peek();
    const now = advance(before, steps);
    if (!now) return;
    this.steps += steps.slice(0, now.seq - before.seq);
    if (now.finished || !this.gathering) this.flush();
    this.position.value = now;
  }

  /** Resends the steps that the server lacks. If they do not fit its position, takes the server's. */
  resume(server: Position, trail: Trail = this.trail): void {
    const known = server.seq - trail.from;
    const onTrail = trail.race === this.race && known >= 0 && known <= trail.steps.length;
    const end = onTrail ? advance(server, trail.steps.slice(known)) : undefined;
    if (!end || writeBoard(end.board) !== trail.board) {
      this.adopt(server);
      return;
    }
    this.from = trail.from;
    this.steps = trail.steps;
    this.sent = known;
    this.position.value = end;
    this.flush();
  }

  /** Forgets the steps played here, and goes on from the server's position. */
  adopt(server: Position): void {
    this.from = server.seq;
    this.steps = "";
    this.sent = 0;
    this.position.value = server;
  }

  private flush(): void {
    clearTimeout(this.gathering);
    const idle = this.sent === this.steps.length;
    this.gathering = idle ? undefined : setTimeout(() => this.flush(), GATHER_MS);
    while (this.sent < this.steps.length) {
      const steps = this.steps.slice(this.sent, this.sent + MAX_STEPS_A_MESSAGE);
      this.send({ type: "move", race: this.race, seq: this.from + this.sent, steps });
      this.sent += steps.length;
    }
  }
}
