import type { Driver } from "../driver/driver.ts";
import type { Room } from "../driver/room.ts";
import { reasonOf, repeat, sleep, waitFor } from "../waiting.ts";
import { get } from "../wire/http.ts";

const SEATING = { racers: 4, spectators: 2 };
/** Deep enough that a review takes a real search, and shallow enough that the search is brief. */
const SHUFFLE_DEPTH = 30;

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
    const room = await this.driver.openRoom(SEATING, SHUFFLE_DEPTH);
    this.rooms++;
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
    const review = `http://${this.driver.host}/api/races/${room.race?.id}/review`;
    await waitFor("a review", async () => (await get(review)).status === 200, 180, 500);
    this.reviews++;
  }
}
