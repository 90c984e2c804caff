import { computed, signal } from "@preact/signals";
import type { Course } from "../puzzle/course";
import { parseBoard } from "../puzzle/notation";
import { RaceClock } from "./raceClock";
import { type Identity, Racer } from "./racer";
import type { Handicap, RaceView, Results, Settings } from "./wire";

/** How a race ended: its racers best first, and the id of whoever won the match with it. */
export interface Ending {
  readonly order: readonly Racer[];
  readonly champion?: string;
  /** True if the server restarted during the race. */
  readonly interrupted?: boolean;
}

export type Rules = Pick<Settings, "goal" | "blind">;

/** A room's latest race, running or over. */
export class LiveRace {
  /** The longest course. A handicap gives each racer their own. */
  readonly course: Course;
  readonly racers: readonly Racer[];
  readonly clock = new RaceClock();
  readonly rules = signal<Rules>({ goal: "time", blind: false });
  readonly ending = signal<Ending | undefined>(undefined);
  readonly winner = computed(() => this.racers.find(({ outcome }) => outcome.value.place === 1));
  /** True while the server keeps each racer's steps from the others, who could copy them. */
  readonly secret = computed(() => this.rules.value.goal === "moves" && !this.ending.value);
  private readonly byId: ReadonlyMap<string, Racer>;

  constructor(
    readonly id: string,
    readonly seed: string,
    readonly boards: readonly string[],
    players: readonly (Identity & { handicap?: Handicap })[],
  ) {
    this.course = boards.map(parseBoard);
    this.racers = players.map((who) => new Racer(who, this.course, who.handicap));
    this.byId = new Map(this.racers.map((racer) => [racer.who.id, racer]));
  }

  racer(id: string | undefined): Racer | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  /** Takes the server's whole view, as on coming back. */
  catchUp(view: RaceView): void {
    this.clock.correct(view.elapsedMs);
    for (const player of view.players) {
      const racer = this.racer(player.id);
      if (racer) racer.latest.value = { position: racer.positionOf(player) };
    }
    if (view.over) this.end(view);
    else this.update(view.players);
  }

  end({ players, champion, interrupted }: Results | RaceView): void {
    this.clock.stop();
    this.update(players);
    const order = players.flatMap(({ id }) => this.racer(id) ?? []);
    this.ending.value = { order, champion, interrupted };
  }

  private update(players: (Results | RaceView)["players"]): void {
    for (const { id, status, place, timeMs, lagMs, splits } of players) {
      this.racer(id)?.update({ status, place, timeMs, lagMs, splits });
    }
  }
}
