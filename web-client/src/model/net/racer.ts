import { signal } from "@preact/signals";
import { advance, type Position } from "../puzzle/position";
import type { Standing } from "./wire";

export type Identity = Pick<Standing, "id" | "name" | "bot" | "ghost">;
export type Outcome = Pick<Standing, "status" | "place" | "timeMs" | "lagMs" | "splits">;

/** One racer, as the server last reported. */
export class Racer {
  readonly outcome = signal<Outcome>({ status: "racing", splits: [] });
  /** Where the racer is, and the steps that led there unless it was a jump. */
  readonly latest;

  constructor(
    public who: Identity,
    position: Position,
  ) {
    this.latest = signal<{ position: Position; steps?: string }>({ position });
  }

  /** False if the steps do not continue from the last known position. */
  follow(seq: number, steps: string): boolean {
    const before = this.latest.peek().position;
    const position = seq === before.seq && advance(before, steps);
    if (position) this.latest.value = { position, steps };
    return Boolean(position);
  }

  update(change: Partial<Outcome>): void {
    this.outcome.value = { ...this.outcome.peek(), ...change };
  }
}
