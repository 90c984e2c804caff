import { waitFor } from "../waiting.ts";
import { Refusal } from "../wire/http.ts";
import type { ClientMessage, Join, RoomState, ServerMessage, Welcome } from "../wire/messages.ts";
import type { Link, Listener } from "../wire/wire.ts";
import type { Racer } from "./racer.ts";
import type { Room } from "./room.ts";
import { type Race, View } from "./view.ts";

/** One socket in a room: a player's if it has a name, or else a spectator's. */
export class Seat implements Listener {
  view: View | undefined;
  roomState: RoomState | undefined;
  private link: Link | undefined;
  private welcome: Welcome | undefined;
  private refusal: Error | undefined;
  private joined = false;

  constructor(
    private readonly room: Room,
    private readonly name?: string,
    private readonly key?: string,
  ) {}

  /** Joins, or resumes after `drop`. */
  async join(): Promise<void> {
    const { wire, host } = this.room.driver;
    this.link = await wire(host, this.room.code, this.greeting(), this, this.key);
    await waitFor("a welcome", () => this.joined || this.refusal !== undefined, 20, 1);
    if (!this.joined) throw this.refusal;
  }

  send(message: ClientMessage): void {
    if (this.joined) this.link?.send(message);
  }

  drop(): void {
    this.joined = false;
    this.link?.drop();
  }

  receive(message: ServerMessage, bytes: number): void {
    const { meter, pacer } = this.room.driver;
    meter.tally.frames++;
    meter.tally.bytes += bytes;
    switch (message.type) {
      case "progress":
        this.viewOf(message.race)?.progress(message, performance.now());
        break;
      case "finished": {
        const { race, player, place } = message;
        this.viewOf(race)?.finished(player, place, performance.now(), pacer.turn);
        break;
      }
      case "results":
        this.viewOf(message.race)?.results(message.winner);
        break;
      case "go": {
        const race = this.room.raceCalled(message.race, message.players);
        const own = this.follow(race);
        own?.run(pacer, meter, (seq) => this.sendSteps(race, own, seq));
        break;
      }
      case "welcome":
        this.welcomed(message);
        break;
      case "room":
        this.roomState = message.room;
        break;
      case "rejected":
        meter.fault(`move rejected as ${message.reason}`);
        break;
      case "error":
        if (this.joined) meter.fault(`error ${message.code}`);
        else this.refusal = new Refusal(message);
        break;
    }
  }

  closed(code: number): void {
    if (this.joined) this.room.driver.meter.fault(`socket closed with ${code}`);
    else this.refusal ??= new Error(`a socket closed with ${code} before its welcome`);
    this.joined = false;
  }

  private greeting(): Join {
    if (this.welcome?.token) return { type: "join", token: this.welcome.token };
    return this.name ? { type: "join", name: this.name } : { type: "join", role: "spectator" };
  }

  private welcomed(welcome: Welcome): void {
    this.welcome = welcome;
    this.joined = true;
    if (!welcome.race || welcome.race.over) return;
    const { id, players } = welcome.race;
    const ids = players.map((player) => player.id);
    const race = this.room.raceCalled(id, ids);
    const own = this.follow(race);
    this.view?.catchUp(players);
    if (own && this.view) this.sendSteps(race, own, this.view.stepsSeen(own));
  }

  /** Returns this seat's own racer, if it has one. */
  private follow(race: Race): Racer | undefined {
    const own = race.racers.get(this.welcome?.you ?? "");
    this.view = new View(race, this.room.driver.meter, own ? "racer" : "spectator", own);
    return own;
  }

  private sendSteps(race: Race, racer: Racer, seq: number): void {
    const steps = racer.steps.slice(seq).join("");
    if (steps) this.send({ type: "move", race: race.id, seq, steps });
  }

  private viewOf(race: string): View | undefined {
    if (this.view?.race.id === race) return this.view;
    this.room.driver.meter.fault("message for another race");
    return undefined;
  }
}
