import { repeat, sleep, within } from "../waiting.ts";
import { post, refusalOf } from "../wire/http.ts";
import type { Wire } from "../wire/wire.ts";
import { openClubRoom } from "./clubs.ts";
import { Meter, type Role, type Tally } from "./meter.ts";
import { Pacer } from "./pacer.ts";
import { Room } from "./room.ts";
import { Route } from "./route.ts";

const OPENING_AT_ONCE = 8;
/** Racers stay this few steps from a win, so that they can finish at short notice. */
const SHUFFLE_DEPTH = 3;
const RETRY_SECONDS = 10;
/** Spectators count as slowed when they get fewer updates than this share of the racers'. */
const SLOWED = 0.8;

export interface Seating {
  racers: number;
  spectators: number;
  /** The racers are people, in the room of their own club. */
  club?: boolean;
}

const settingsFor = (board?: Route) => ({ board: board?.toString(), countdownSeconds: 0 });

/** The driver's own rush to connect can overload a cold server for a moment. */
async function patiently<Room>(create: () => Promise<Room>): Promise<Room> {
  let room: Room | undefined;
  const attempt = async () => {
    room = await create();
  };
  await within(RETRY_SECONDS, async () => !(await refusalOf(attempt)), 250);
  return room ?? create();
}

/** All the clients of one server. */
export class Driver implements Disposable {
  readonly meter = new Meter();
  readonly pacer: Pacer;
  readonly rooms = new Set<Room>();
  readonly host: string;
  readonly wire: Wire;

  constructor(server: { host: string; wire: Wire }, pace: "precise" | "relaxed" = "precise") {
    this.host = server.host;
    this.wire = server.wire;
    this.pacer = new Pacer(this.meter, pace);
  }

  get sockets(): number {
    return [...this.rooms].reduce((sum, room) => sum + room.seats.length, 0);
  }

  /** How many `progress` frames a second reached the average socket of a role. */
  updateRate(tally: Tally, role: Role): number {
    const rooms = [...this.rooms];
    const seats = rooms.flatMap((room) => (role === "racer" ? room.players : room.spectators));
    return (tally.updates[role] * 1000) / tally.ms / seats.length;
  }

  spectatorsSlowed(tally: Tally): boolean {
    return this.updateRate(tally, "spectator") < this.updateRate(tally, "racer") * SLOWED;
  }

  async createRoom(board?: Route): Promise<string> {
    const url = `http://${this.host}/api/rooms`;
    return (await post<{ code: string }>(url, settingsFor(board))).code;
  }

  async openRoom({ racers, spectators, club }: Seating, depth = SHUFFLE_DEPTH): Promise<Room> {
    const shuffle = Route.shuffled(depth);
    const { code, keys } = await patiently(async () =>
      club ? openClubRoom(this.host, racers) : { code: await this.createRoom(shuffle), keys: [] },
    );
    const room = new Room(this, code, shuffle);
    this.rooms.add(room);
    await room.addPlayers(racers, keys);
    if (club) room.players[0]?.send({ type: "settings", settings: settingsFor(shuffle) });
    await room.addSpectators(spectators);
    return room;
  }

  openRooms(count: number, seating: Seating): Promise<void> {
    return repeat(count, OPENING_AT_ONCE, () => this.openRoom(seating));
  }

  /** Runs a script in every room, each from a random moment of the next `spreadSeconds`. */
  async inEachRoom(spreadSeconds: number, script: (room: Room) => Promise<void>): Promise<void> {
    const spread = this.rooms.size > 1 ? spreadSeconds : 0;
    await Promise.all(
      [...this.rooms].map((room) => sleep(Math.random() * spread).then(() => script(room))),
    );
  }

  /** Starts a race in each room that has not had one. */
  startRaces(): Promise<void> {
    return this.inEachRoom(0.5, async (room) => (room.race ? undefined : room.start()));
  }

  /** Ends every race, checks every socket's view of it, and leaves. */
  async closeRooms(): Promise<void> {
    await this.inEachRoom(0.2, (room) => room.stop());
    for (const room of this.rooms) room.close();
  }

  [Symbol.dispose](): void {
    this.pacer.stop();
    for (const room of this.rooms) room.close();
  }
}
