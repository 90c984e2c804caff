import { computed, signal } from "@preact/signals";
import type { Course } from "../puzzle/course";
import { parseBoard } from "../puzzle/notation";
import { type Position, positionAt, startOf } from "../puzzle/position";
import { RaceClock } from "./raceClock";
import { type Identity, Racer } from "./racer";
import type { RacerView, RaceView, Results } from "./wire";

/** How a race ended: its racers best first, and the id of whoever won the match with it. */
export interface Ending {
  readonly order: readonly Racer[];
  readonly champion?: string;
  /** True if the server restarted during the race. */
  readonly interrupted?: boolean;
}

/** A room's latest race, running or over. */
export class LiveRace {
  readonly course: Course;
  readonly racers: readonly Racer[];
  readonly clock = new RaceClock();
  readonly ending = signal<Ending | undefined>(undefined);
  readonly winner = computed(() => this.racers.find(({ outcome }) => outcome.value.place === 1));
  private readonly byId: ReadonlyMap<string, Racer>;

  constructor(
    readonly id: string,
    readonly seed: string,
    readonly boards: readonly string[],
    players: readonly Identity[],
  ) {
    this.course = boards.map(parseBoard);
    this.racers = players.map((who) => new Racer(who, startOf(this.course)));
    this.byId = new Map(this.racers.map((racer) => [racer.who.id, racer]));
  }

  racer(id: string | undefined): Racer | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  positionOf({ stage, board, seq }: Pick<RacerView, "stage" | "board" | "seq">): Position {
    return positionAt(this.course, stage, parseBoard(board), seq);
  }

  /** Takes the server's whole view, as on coming back. */
  catchUp(view: RaceView): void {
    this.clock.correct(view.elapsedMs);
    for (const player of view.players) {
      const racer = this.racer(player.id);
      if (racer) racer.latest.value = { position: this.positionOf(player) };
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
