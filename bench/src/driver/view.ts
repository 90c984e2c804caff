import type { Progress, Welcome } from "../wire/messages.ts";
import type { Meter, Role } from "./meter.ts";
import type { Racer } from "./racer.ts";

export interface Race {
  id: string;
  racers: Map<string, Racer>;
}

/** What one socket has been told of one race, checked against what the racers really did. */
export class View {
  closed = false;
  private readonly seen: number[];
  private readonly finishers = new Set<Racer>();

  constructor(
    readonly race: Race,
    private readonly meter: Meter,
    private readonly role: Role,
    private readonly own: Racer | undefined,
  ) {
    this.seen = Array.from(race.racers, () => 0);
  }

  /** Takes the race as it stands, for a socket that joins or resumes in the middle. */
  catchUp(players: NonNullable<Welcome["race"]>["players"]): void {
    for (const { id, seq, place } of players) {
      const racer = this.racer(id);
      this.seen[racer.index] = seq;
      if (place !== undefined) this.finishers.add(racer);
    }
  }

  progress({ players }: Progress, now: number): void {
    const { tally } = this.meter;
    const delay = tally.stepDelay[this.role];
    tally.updates[this.role]++;
    for (const { id, seq, steps } of players) {
      const racer = this.racer(id);
      const seen = this.stepsSeen(racer);
      if (seq > seen) this.meter.fault("lost step", seq - seen);
      if (seq < seen) this.meter.fault("repeated step", seen - seq);
      for (let i = 0; i < steps.length; i++) {
        if (steps[i] === racer.steps[seq + i]) delay.record(now - (racer.dueAt[seq + i] ?? 0));
        else this.meter.fault("wrong step");
      }
      this.seen[racer.index] = seq + steps.length;
      if (racer === this.own) tally.steps += steps.length;
    }
  }

  finished(player: string, place: number, now: number, turn: number): void {
    const racer = this.racer(player);
    const { tally } = this.meter;
    if (racer.place === undefined) tally.finishes++;
    racer.place ??= place;
    const right = racer.won && this.stepsSeen(racer) === racer.steps.length;
    if (!right || place !== racer.place || place !== this.finishers.size + 1) {
      this.meter.fault("wrong finish");
    }
    this.finishers.add(racer);
    tally.finishDelay[this.role].record(now - (racer.dueAt.at(-1) ?? 0));
    if (this.role === "spectator") {
      racer.spectatorToldIn = Math.min(racer.spectatorToldIn, turn);
    } else if (turn > racer.spectatorToldIn + 1 && !racer.toldOutOfOrder) {
      // Sockets are read in no fixed order, but a frame sent first is there by the next poll.
      tally.spectatorFirst++;
      racer.toldOutOfOrder = true;
    }
  }

  results(winner: string | undefined): void {
    const first = [...this.race.racers].find(([, racer]) => racer.place === 1)?.[0];
    if (winner !== first) this.meter.fault("wrong winner");
    this.close();
  }

  /** Counts all that this socket should have heard by now, and has not. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    for (const racer of this.race.racers.values()) {
      this.meter.fault("lost step", racer.steps.length - this.stepsSeen(racer));
      if (racer.won && !this.finishers.has(racer)) this.meter.fault("lost finish");
    }
  }

  get upToDate(): boolean {
    return [...this.race.racers.values()].every(
      (racer) =>
        this.stepsSeen(racer) === racer.steps.length && racer.won === this.finishers.has(racer),
    );
  }

  stepsSeen(racer: Racer): number {
    return this.seen[racer.index] ?? 0;
  }

  private racer(id: string): Racer {
    const racer = this.race.racers.get(id);
    if (!racer) throw new Error(`the server named a racer, ${id}, who is not in the race`);
    return racer;
  }
}
