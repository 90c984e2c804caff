import { Driver } from "../driver/driver.ts";
import type { Tally } from "../driver/meter.ts";
import { playToFinishes, warmUp } from "../driver/scripts.ts";
import { ARENA, IDLE, type LoadName, ROOMS, scaled } from "../loads.ts";
import type { Options } from "../options.ts";
import type { ContenderName } from "../server/contenders.ts";
import { PROFILERS } from "../server/profile.ts";
import { Server } from "../server/server.ts";
import { reasonOf, sleep } from "../waiting.ts";
import { type Window, watch } from "../window.ts";

/** Time for a runtime to give back the threads and scratch memory that starting or joining took. */
const SETTLE_SECONDS = 20;

/** One run of one load on a fresh server. */
export interface Trial {
  contender: ContenderName;
  load: LoadName;
  steady?: Window;
  finishes?: Tally;
  idle?: { residentKiB: number; perSocketKiB: number };
  /** Why the run is not clean: lag, lost steps or a failure. */
  problems: string[];
}

export async function runTrial(contender: ContenderName, load: LoadName, options: Options) {
  const trial: Trial = { contender, load, problems: [] };
  const profiling = options.profile ? PROFILERS[options.profile].javaOptions : "";
  const JAVA_OPTS = `${process.env.JAVA_OPTS ?? ""} ${profiling}`.trim();
  await using server = await Server.launch(contender, { JAVA_OPTS });
  using driver = new Driver(server);
  try {
    if (load === "idle") await sit(trial, server, driver, options);
    else await race(trial, server, driver, options);
  } catch (error) {
    trial.problems.push(`failed: ${reasonOf(error)}`);
  }
  trial.problems.push(...driver.meter.faults);
  return trial;
}

async function race(trial: Trial, server: Server, driver: Driver, options: Options) {
  const load = scaled(trial.load === "rooms" ? ROOMS : ARENA, options.scale);
  await driver.openRooms(load.rooms, load);
  await warmUp(driver, load, options.warmup ?? load.warmupSeconds);

  const profiler = options.profile && PROFILERS[options.profile];
  const stopProfile = await profiler?.start(server, `${trial.contender}-${trial.load}`);
  trial.steady = await watch(server, driver, options.seconds);
  if (driver.spectatorsSlowed(trial.steady.tally)) trial.problems.push("spectators were slowed");
  if (stopProfile) console.error(`Profile: ${await stopProfile()}`);

  const races = options.races ?? load.races;
  trial.finishes = await driver.meter.during(() => playToFinishes(driver, load, races));
  await driver.closeRooms();
  const lag = trial.steady.tally.lag() ?? trial.finishes.lag(trial.finishes.winningStepLateness);
  if (lag) trial.problems.push(lag);
}

async function sit(trial: Trial, { usage }: Server, driver: Driver, options: Options) {
  const load = scaled(IDLE, options.scale);
  // The first room loads the code for sockets, which is not a cost of each one.
  await driver.openRooms(1, load);
  await sleep(SETTLE_SECONDS);
  const before = { residentKiB: usage.residentKiB(), sockets: driver.sockets };
  await driver.openRooms(load.rooms - 1, load);
  await sleep(SETTLE_SECONDS);
  const residentKiB = usage.residentKiB();
  const perSocketKiB = (residentKiB - before.residentKiB) / (driver.sockets - before.sockets);
  trial.idle = { residentKiB, perSocketKiB };
}
