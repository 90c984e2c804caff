import { repeat, sleep, waitFor, within } from "../waiting.ts";
import type { Driver } from "./driver.ts";
import { Racer, STEP_MS } from "./racer.ts";
import type { Route } from "./route.ts";
import { Seat } from "./seat.ts";
import type { Race } from "./view.ts";

const PATIENCE_SECONDS = 10;
const JOINING_AT_ONCE = 32;

/** The driver's side of a room: its sockets, and the host's hand on start and stop. */
export class Room {
  readonly players: Seat[] = [];
  readonly spectators: Seat[] = [];
  race: Race | undefined;

  constructor(
    readonly driver: Driver,
    readonly code: string,
    private readonly shuffle: Route,
  ) {}

  get seats(): Seat[] {
    return [...this.players, ...this.spectators];
  }

  /** Whether the server says that this is a club's room, of people whose round trips it knows. */
  get hasClubAndFairTime(): boolean {
    const state = this.players[0]?.roomState;
    if (!state?.club || state.settings.lagCreditMs === 0) return false;
    return state.members.every(({ person, pingMs }) => person && pingMs !== undefined);
  }

  async addPlayers(count: number, keys: string[] = []): Promise<void> {
    const add = () =>
      this.seat(this.players, `Racer ${this.players.length + 1}`, keys[this.players.length]);
    // The first to join is the host.
    await add();
    await repeat(count - 1, JOINING_AT_ONCE, add);
  }

  addSpectators(count: number): Promise<void> {
    return repeat(count, JOINING_AT_ONCE, () => this.seat(this.spectators));
  }

  /** Starts a race in which nobody wins until `finish`. */
  async start(): Promise<void> {
    this.race = undefined;
    this.players[0]?.send({ type: "start" });
    await waitFor("a race to start", () =>
      this.players.every(({ view }) => view !== undefined && view.race === this.race),
    );
  }

  /** Has some racers solve the board, `gapMs` apart, while the rest race on. */
  async finish(count: number, gapMs: number): Promise<void> {
    const finishers = this.racers.slice(0, count);
    const first = performance.now() + this.shuffle.stepsLeft * STEP_MS;
    for (const [index, racer] of finishers.entries()) racer.winAt = first + index * gapMs;
    await sleep((first + (count - 1) * gapMs - performance.now()) / 1000);
    await within(PATIENCE_SECONDS, () => finishers.every(({ place }) => place !== undefined));
  }

  /** Ends the race, and checks that every socket was told all of it. */
  async stop(): Promise<void> {
    const { race, seats } = this;
    const [host] = this.players;
    if (!race || !host) return;
    for (const racer of this.racers) racer.halted = true;
    await within(PATIENCE_SECONDS, () => host.view?.upToDate === true);
    if (!host.view?.closed) host.send({ type: "stop" });
    const told = ({ view }: Seat) => view?.race === race && view.closed;
    await within(PATIENCE_SECONDS, () => seats.every(told));
    this.driver.meter.fault("lost results", seats.filter((seat) => !told(seat)).length);
    for (const { view } of seats) view?.close();
  }

  close(): void {
    for (const racer of this.racers) racer.halted = true;
    for (const seat of this.seats) seat.drop();
    this.driver.rooms.delete(this);
  }

  /** The race that a socket has just been told of. The first to hear sets it up. */
  raceCalled(id: string, players: string[]): Race {
    if (this.race?.id === id) return this.race;
    const racers = players.map((player, i) => [player, new Racer(i, this.shuffle.copy())] as const);
    this.race = { id, racers: new Map(racers) };
    return this.race;
  }

  private get racers(): Racer[] {
    return [...(this.race?.racers.values() ?? [])];
  }

  private async seat(among: Seat[], name?: string, key?: string): Promise<void> {
    const seat = new Seat(this, name, key);
    among.push(seat);
    try {
      await seat.join();
    } catch (error) {
      seat.drop();
      among.splice(among.indexOf(seat), 1);
      throw error;
    }
  }
}
