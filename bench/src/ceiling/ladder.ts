import { Driver } from "../driver/driver.ts";
import { warmUp } from "../driver/scripts.ts";
import { ARENA, type RacingLoad, ROOMS, scaled, socketsOf } from "../loads.ts";
import type { Options } from "../options.ts";
import { count, figure, percent, type Report, table } from "../report/format.ts";
import { liveHeapKiB, roomsLapsed } from "../server/jvm.ts";
import { Server } from "../server/server.ts";
import { fileLimit } from "../server/usage.ts";
import { reasonOf, sleep } from "../waiting.ts";
import { type Window, watch } from "../window.ts";

const MOST_DELAY_MS = 250;
/** Multiples of the usual load. */
const LEVELS = [0.1, 0.3, 1, 1.5, 2, 2.5, 3, 4, 6, 8, 12];
/** Joins and collections undo some compiled code, which takes this long to come back. */
const REST_SECONDS = 15;
/** Within the usual range of local ports, and leaving some file handles for other uses. */
const MOST_SOCKETS = Math.min(25_000, fileLimit() - 200);

const HEAD = [
  "Sockets",
  "CPU per step (µs)",
  "CPU per frame (µs)",
  "Heap per socket (KiB)",
  "Resident (MiB)",
  "p99 (ms)",
  "Racers' p99 (ms)",
  "Server busy",
  "Of that, compiling",
  "Driver busy",
];

/** Raises the rooms of Rooms, or the spectators of Arena, on one server until something gives. */
export async function climb(name: "rooms" | "arena", options: Options): Promise<Report> {
  const usual = scaled(name === "rooms" ? ROOMS : ARENA, options.scale);
  const raised = name === "rooms" ? "rooms" : "spectators";
  await using server = await Server.launch("fifteen", {
    FIFTEEN_MAX_ROOMS: process.env.FIFTEEN_MAX_ROOMS ?? `${MOST_SOCKETS}`,
    FIFTEEN_MAX_SOCKETS: process.env.FIFTEEN_MAX_SOCKETS ?? `${MOST_SOCKETS}`,
    FIFTEEN_ROOM_IDLE_SECONDS: "5",
  });
  using driver = new Driver(server);
  await driver.openRooms(usual.rooms, usual);
  await warmUp(driver, usual, options.warmup ?? usual.warmupSeconds);
  await driver.closeRooms();
  await roomsLapsed(server);
  const emptyHeapKiB = await liveHeapKiB(server);

  const rows: string[][] = [];
  let ending = "Nothing gave out at any level";
  for (const load of LEVELS.map((level) => scaled(usual, level))) {
    const level = `${count(load[raised])} ${raised}`;
    try {
      await growTo(driver, load);
      const window = await watch(server, driver, options.seconds);
      const heapKiB = (await liveHeapKiB(server)) - emptyHeapKiB;
      const cells = figures(window, driver.sockets, heapKiB);
      rows.push([count(load[raised]), ...cells]);
      console.error(`${level}: ${cells.join(" | ")}`);
      checkHeld(window);
    } catch (error) {
      ending = `The climb ended at ${level}: ${reasonOf(error)}`;
      break;
    }
  }
  await driver.closeRooms();
  const { faults } = driver.meter;
  const views = faults.length > 0 ? `Faults: ${faults.join(", ")}` : "Every socket saw every step";
  const head = [name === "rooms" ? "Rooms" : "Spectators", ...HEAD];
  return { blocks: [table(head, rows), `${ending}. ${views}.`], sound: faults.length === 0 };
}

async function growTo(driver: Driver, load: RacingLoad): Promise<void> {
  if (socketsOf(load) > MOST_SOCKETS) {
    throw new Error(`the driver gave out, as it can open ${count(MOST_SOCKETS)} sockets at most`);
  }
  await driver.openRooms(load.rooms - driver.rooms.size, load);
  for (const room of driver.rooms) {
    if (room.spectators.length === load.spectators) continue;
    await room.addSpectators(load.spectators - room.spectators.length);
  }
  await driver.startRaces();
  await sleep(REST_SECONDS);
}

function checkHeld({ tally }: Window): void {
  // A driver that lags adds to the delay, so then the delay says nothing of the server.
  const lag = tally.lag(tally.lateness, MOST_DELAY_MS / 5);
  if (lag) throw new Error(`${lag}, so the server's ceiling may be higher`);
  if (!(tally.delay(99) <= MOST_DELAY_MS)) throw new Error(`p99 passed ${MOST_DELAY_MS} ms`);
}

function figures(window: Window, sockets: number, heapKiB: number): string[] {
  const { tally, cpuPerStepUs, residentKiB, serverBusy, compiling } = window;
  return [
    count(sockets),
    figure(cpuPerStepUs),
    figure((cpuPerStepUs * tally.steps) / tally.frames),
    figure(heapKiB / sockets),
    figure(residentKiB / 1024),
    figure(tally.delay(99)),
    figure(tally.stepDelay.racer.percentile(99)),
    percent(serverBusy),
    percent(compiling),
    percent(tally.driverBusy),
  ];
}
