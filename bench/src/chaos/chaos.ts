import type { Options } from "../options.ts";
import { count, figure, list, type Report, spreadOf, table } from "../report/format.ts";
import { sleep, within } from "../waiting.ts";
import { audit, browse, loggedFaults, untrue } from "./audit.ts";
import { Cluster } from "./cluster.ts";
import { Faults } from "./faults.ts";
import { Room } from "./room.ts";
import { TYPICAL, TYPICAL_ROOMS, writesOfARace } from "./writes.ts";

const ROOMS = 20;
const MOST_LISTED = 30;
const TARGET_SECONDS = { kill: 15, SIGTERM: 2 };
/** The share of the faults that are kills with no other fault near, and the same of SIGTERMs. */
const TIMED_SHARE = 0.06;

async function openRooms(cluster: Cluster): Promise<Room[]> {
  const rooms: Room[] = [];
  for (let index = 0; index < ROOMS; index++) {
    const plan = { countdownSeconds: index % 2, inClub: index < ROOMS / 2 };
    rooms.push(await Room.open(cluster, { racers: 4, raceSeconds: 2, ...plan }));
  }
  for (const room of rooms) {
    room.racesOn = true;
    room.getReady();
  }
  return rooms;
}

/** Has each room begin and end one more race, and then rest. */
async function raceAgain(rooms: Room[]): Promise<void> {
  await Promise.all(
    rooms.map(async (room) => {
      const earlier = new Set(room.judge.races);
      const raced = () => !room.judge.ended.isSubsetOf(earlier);
      if (!(await within(60, raced, 100))) room.faults.add("it did not race again");
      room.racesOn = false;
      await sleep(2); // for a `ready` that is on its way
      await within(30, () => room.view?.phase === "lobby", 100);
    }),
  );
}

/** Three nodes on PostgreSQL race through faults, and are judged by what their sockets were told. */
export async function chaos({ faults: total, seed }: Options): Promise<Report> {
  const cluster = new Cluster();
  await cluster.start();
  const rooms = await openRooms(cluster);
  void browse(cluster, rooms);

  const faults = new Faults(cluster, seed);
  const timed = Math.ceil(total * TIMED_SHARE);
  const moves = { kill: [] as number[], SIGTERM: [] as number[] };
  const kinds = ["kill", "SIGTERM"] as const;
  for (let round = 0; round < timed; round++) {
    for (const kind of kinds) moves[kind].push(...(await faults.timeMoves(kind, rooms)));
  }
  await faults.atRandom(total - 2 * timed);
  await cluster.ready();
  await raceAgain(rooms);

  const records = (await Promise.all(rooms.map(audit))).flat();
  for (const room of rooms) room.close();
  const found = [
    ...rooms.flatMap((room) => [...room.faults].map((fault) => `Room ${room.code}: ${fault}`)),
    ...(await untrue(records)),
  ];
  for (const fault of found) console.error(fault);
  const writes = await writesOfARace(cluster);
  found.push(...(await loggedFaults(cluster)));

  const announcements = rooms.reduce((sum, { judge }) => sum + judge.announcements, 0);
  const interrupted = records.filter((record) => record.interrupted).length;
  const moveRows = kinds.map((kind) => {
    const { median, most } = spreadOf(moves[kind]) ?? {};
    return [kind, ...[timed, moves[kind].length, median, most, TARGET_SECONDS[kind]].map(figure)];
  });
  const inTime = kinds.every((kind) => Math.max(...moves[kind]) <= TARGET_SECONDS[kind]);
  const { transactions, rows, walBytes, keptBytes, connections } = writes;
  return {
    blocks: [
      `${total} faults, of which ${faults.overlapping} began during another: ${[...faults.counts].map(([kind, times]) => `${kind} (${times})`).join(", ")}.`,
      `${count(records.length)} races were run, and ${count(interrupted)} of them moved to another node or lease. Sockets were told of places ${count(announcements)} times. The judge found ${found.length === 0 ? "nothing wrong." : `these faults, ${count(found.length)} in all:`}`,
      ...(found.length > 0 ? [list(found.slice(0, MOST_LISTED))] : []),
      table(
        [
          "Until a room goes on elsewhere",
          "Faults",
          "Rooms",
          "Median (s)",
          "Worst (s)",
          "Target (s)",
        ],
        moveRows,
      ),
      table(
        ["A race writes", "Transactions", "Rows", "WAL (kB)", "Kept (kB)"],
        [
          [
            `${TYPICAL.racers} racers, ${TYPICAL.raceSeconds} s, ${TYPICAL_ROOMS} rooms at once`,
            ...[transactions, rows, walBytes / 1000, keptBytes / 1000].map(figure),
          ],
        ],
      ),
      `The nodes then had ${connections} connections to the database in all.`,
    ],
    sound: found.length === 0 && inTime,
  };
}
