import { Driver } from "../driver/driver.ts";
import type { Tally } from "../driver/meter.ts";
import { playToFinishes, warmUp } from "../driver/scripts.ts";
import { ARENA, IDLE, type LoadName, ROOMS, scaled } from "../loads.ts";
import type { Options } from "../options.ts";
import { type ContenderName, isOurs } from "../server/contenders.ts";
import { PROFILERS } from "../server/profile.ts";
import { Server } from "../server/server.ts";
import { reasonOf, sleep } from "../waiting.ts";
import { type Window, watch } from "../window.ts";

/** Time for a runtime to give back the threads and scratch memory that starting or joining took. */
const SETTLE_SECONDS = 20;

const WARMUP_SECONDS = 30;

/** What is measured after a warm-up. */
export interface Stage {
  steady?: Window;
  finishes?: Tally;
}

/** One run of one load on a fresh server. Its own figures follow twice the warm-up of `early`. */
export interface Trial extends Stage {
  contender: ContenderName;
  load: LoadName;
  early?: Stage;
  idle?: { residentKiB: number; perSocketKiB: number };
  /** Why the run is not clean: lag, lost steps or a failure. */
  problems: string[];
}

export const warmupOf = (options: Options): number => options.warmup ?? WARMUP_SECONDS;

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
  const club = isOurs(trial.contender);
  await driver.openRooms(load.rooms, { ...load, club });
  const openedAt = performance.now();

  const measureAfter = async (seconds: number, profile?: Options["profile"]): Promise<Stage> => {
    await warmUp(driver, load, seconds - (performance.now() - openedAt) / 1000);
    const label = `${trial.contender}-${trial.load}`;
    const stopProfile = profile && (await PROFILERS[profile].start(server, label));
    const steady = await watch(server, driver, options.seconds);
    if (driver.spectatorsSlowed(steady.tally)) trial.problems.push("spectators were slowed");
    if (stopProfile) console.error(`Profile: ${await stopProfile()}`);

    const races = options.races ?? load.races;
    const finishes = await driver.meter.during(() => playToFinishes(driver, load, races));
    const lag = steady.tally.lag() ?? finishes.lag(finishes.winningStepLateness);
    if (lag) trial.problems.push(lag);
    return { steady, finishes };
  };
  trial.early = await measureAfter(warmupOf(options));
  Object.assign(trial, await measureAfter(2 * warmupOf(options), options.profile));

  const plain = [...driver.rooms].filter((room) => club && !room.hasClubAndFairTime);
  driver.meter.fault("room without a club or fair time", plain.length);
  await driver.closeRooms();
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
