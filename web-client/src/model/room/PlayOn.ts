import { computed, signal } from "@preact/signals";
import { Hints } from "../hint/Hints";
import type { LiveRace } from "../net/liveRace";
import type { RoomState } from "../net/roomState";
import { advance, type Position } from "../puzzle/position";

/** A course that the end of its race cut short, played out off the record. No step is sent. */
export class PlayOn {
  readonly position;
  readonly board = computed(() => this.position.value.board);
  readonly finished = computed(() => this.position.value.finished);
  readonly hints: Hints = new Hints(this.board);
  /** When the board was last opened, while it is. The clock stands still in between. */
  private readonly openedAt = signal<number | undefined>(undefined);
  readonly isOpen = computed(() => this.openedAt.value !== undefined);

  constructor(
    position: Position,
    private spentMs: number,
  ) {
    this.position = signal(position);
  }

  /** The race's time, and the time with the board open since. */
  get elapsedMs(): number {
    const openedAt = this.openedAt.peek();
    const running = openedAt !== undefined && !this.finished.peek();
    return this.spentMs + (running ? performance.now() - openedAt : 0);
  }

  open(): void {
    this.openedAt.value ??= performance.now();
  }

  close(): void {
    this.spentMs = this.elapsedMs;
    this.openedAt.value = undefined;
  }

  play(steps: string): void {
    const position = advance(this.position.peek(), steps);
    if (!position) return;
    if (position.finished) this.spentMs = this.elapsedMs;
    this.position.value = position;
  }
}

const byRace = new WeakMap<LiveRace, PlayOn>();

/** Present for a member who was still solving when the latest race ended. */
export function playOnOf(state: RoomState): PlayOn | undefined {
  const race = state.race.value;
  const mine = race?.racer(state.you);
  if (!race || mine?.outcome.value.status !== "unfinished") return undefined;
  // The player's own board may be some steps ahead of the server's.
  const position = state.outbox.value?.position.peek() ?? mine.latest.peek().position;
  const playOn = byRace.get(race) ?? new PlayOn(position, race.clock.elapsedMs);
  byRace.set(race, playOn);
  return playOn;
}
