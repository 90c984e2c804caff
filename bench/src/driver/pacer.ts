import type { Meter } from "./meter.ts";

const SLOTS_PER_MS = 20;
const RELAXED_TURN_MS = 10;

/**
 * Runs tasks at their time. A timer would send steps in clumps a millisecond apart, which spares the
 * server most of its wake-ups, so a precise pacer spins: it polls the sockets and the clock in turns.
 */
export class Pacer {
  /** Counts the polls of the sockets. */
  turn = 0;
  private readonly slots = new Map<number, (() => void)[]>();
  private slot = Math.floor(performance.now() * SLOTS_PER_MS);
  private turnedAt = performance.now();
  private framesSeen = 0;
  private stopped = false;

  constructor(
    private readonly meter: Meter,
    private readonly pace: "precise" | "relaxed",
  ) {
    this.takeTurn();
  }

  at(time: number, task: () => void): void {
    const slot = Math.max(Math.ceil(time * SLOTS_PER_MS), this.slot + 1);
    const tasks = this.slots.get(slot);
    if (tasks) tasks.push(task);
    else this.slots.set(slot, [task]);
  }

  stop(): void {
    this.stopped = true;
  }

  private readonly takeTurn = (): void => {
    if (this.stopped) return;
    this.turn++;
    const now = performance.now();
    const { tally } = this.meter;
    if (tally.frames === this.framesSeen) tally.idleMs += now - this.turnedAt;
    this.framesSeen = tally.frames;
    while (this.slot + 1 <= now * SLOTS_PER_MS) {
      const tasks = this.slots.get(++this.slot);
      if (!tasks) continue;
      this.slots.delete(this.slot);
      for (const task of tasks) task();
    }
    this.turnedAt = performance.now();
    if (this.pace === "precise") setImmediate(this.takeTurn);
    else setTimeout(this.takeTurn, RELAXED_TURN_MS);
  };
}
