import type { Driver } from "../driver/driver.ts";
import type { Room } from "../driver/room.ts";
import { reasonOf, repeat, sleep, waitFor } from "../waiting.ts";
import { get } from "../wire/http.ts";

const SEATING = { racers: 4, spectators: 2 };
/** Deep enough that a review takes a real search, and shallow enough that the search is brief. */
const SHUFFLE_DEPTH = 30;
/** The first room gets a hard board, so that the solver builds its tables during the warm-up. */
const FIRST_SHUFFLE_DEPTH = 100;

/** Groups of friends who open a room, race twice on a poor connection, look at reviews and go. */
export class Traffic {
  rooms = 0;
  races = 0;
  reconnects = 0;
  reviews = 0;

  constructor(
    private readonly driver: Driver,
    private readonly roomsAtOnce: number,
  ) {}

  async run(seconds: number): Promise<void> {
    const until = performance.now() + seconds * 1000;
    await repeat(this.roomsAtOnce, this.roomsAtOnce, async () => {
      do {
        await sleep(Math.random());
        await this.visit().catch((error) => this.driver.meter.fault(reasonOf(error)));
      } while (performance.now() < until);
    });
  }

  private async visit(): Promise<void> {
    const depth = this.rooms++ === 0 ? FIRST_SHUFFLE_DEPTH : SHUFFLE_DEPTH;
    const room = await this.driver.openRoom(SEATING, depth);
    try {
      await this.race(room);
      await this.race(room);
      // Some say goodbye, and the others just vanish.
      for (const seat of room.players) if (Math.random() < 0.5) seat.send({ type: "leave" });
    } finally {
      room.close();
    }
  }

  private async race(room: Room): Promise<void> {
    await room.start();
    for (const seat of [room.players.at(-1), room.spectators[0]]) {
      seat?.drop();
      await sleep(Math.random());
      await seat?.join();
      this.reconnects++;
    }
    await room.finish(1 + Math.floor(Math.random() * SEATING.racers), 300);
    await room.stop();
    this.races++;
    await waitFor("a review", () => this.isReviewed(room), 180, 500);
    this.reviews++;
  }

  private async isReviewed({ race }: Room): Promise<boolean> {
    const { status } = await get(`http://${this.driver.host}/api/races/${race?.id}/review`);
    if (status !== 200 && status !== 202) throw new Error(`a review was answered with ${status}`);
    return status === 200;
  }
}
