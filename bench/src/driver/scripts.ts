import type { RacingLoad } from "../loads.ts";
import { sleep } from "../waiting.ts";
import type { Driver } from "./driver.ts";

const FINISH_GAP_MS = 200;
const LEAST_STEADY_SECONDS = 1;

/** Includes a finish and a rematch, so that the code for those has run before it is measured. */
export async function warmUp(driver: Driver, load: RacingLoad, seconds: number): Promise<void> {
  const time = sleep(seconds);
  await driver.startRaces();
  await playToFinishes(driver, load, 1);
  await Promise.all([time, sleep(LEAST_STEADY_SECONDS)]);
}

export function playToFinishes(driver: Driver, load: RacingLoad, races: number): Promise<void> {
  return driver.inEachRoom(0, async (room) => {
    for (let played = 0; played < races; played++) {
      await sleep(Math.random() * load.spreadSeconds);
      await room.finish(load.finishers, FINISH_GAP_MS);
      await room.stop();
      await room.start();
    }
  });
}
