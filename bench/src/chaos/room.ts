import { openClubRoom } from "../driver/clubs.ts";
import { waitFor } from "../waiting.ts";
import { post } from "../wire/http.ts";
import type { Cluster } from "./cluster.ts";
import { Judge } from "./judge.ts";
import type { RoomView } from "./messages.ts";
import { Racer } from "./racer.ts";
import { DEPTH } from "./steps.ts";

export interface Plan {
  racers: number;
  raceSeconds: number;
  countdownSeconds: number;
  inClub: boolean;
}

/** A room's racers, and what they have seen. */
export class Room {
  readonly judge = new Judge();
  readonly faults = new Set<string>();
  readonly racers: Racer[] = [];
  view: RoomView | undefined;
  /** Whether the racers get ready again after each race. */
  racesOn = false;
  welcomed = () => {};

  static async open(cluster: Cluster, plan: Plan): Promise<Room> {
    const host = cluster.anyHost();
    const { code, club, keys } = plan.inClub
      ? await openClubRoom(host, plan.racers)
      : {
          ...(await post<{ code: string }>(`http://${host}/api/rooms`, {})),
          club: undefined,
          keys: [],
        };
    const room = new Room(cluster, code, club, plan.raceSeconds);
    for (let index = 0; index < plan.racers; index++) {
      const racer = new Racer(room, `Racer ${index + 1}`, keys[index]);
      room.racers.push(racer);
      await waitFor("a welcome", () => racer.seat !== undefined);
    }
    const settings = { deal: "walk", depth: DEPTH, countdownSeconds: plan.countdownSeconds };
    room.racers[0]?.socket.send({ type: "settings", settings });
    await waitFor("the settings", () => room.view?.settings.depth === DEPTH);
    return room;
  }

  private constructor(
    readonly cluster: Cluster,
    readonly code: string,
    readonly club: string | undefined,
    readonly raceSeconds: number,
  ) {}

  getReady(): void {
    for (const racer of this.racers) racer.getReady();
  }

  /** The time of the next welcome of any racer. */
  nextWelcome(): Promise<number> {
    return new Promise((resolve) => {
      this.welcomed = () => resolve(performance.now());
    });
  }

  close(): void {
    for (const racer of this.racers) racer.socket.stop();
  }
}
