import type { RacingLoad } from "../loads.ts";
import { sleep, within } from "../waiting.ts";
import type { Driver } from "./driver.ts";

const FINISH_GAP_MS = 200;
const MOST_SETTLING_SECONDS = 6;

/** Races end and restart through the first half, so that the code for that is warm too. */
export async function warmUp(driver: Driver, load: RacingLoad, seconds: number): Promise<void> {
  const time = sleep(seconds);
  const halfTime = performance.now() + seconds * 500;
  await driver.startRaces();
  do await playToFinishes(driver, load, 1);
  while (performance.now() < halfTime);
  await Promise.all([time, settle(driver)]);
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

/** Waits a second, and a few more if a rush of joins has made the server slow its spectators. */
async function settle(driver: Driver): Promise<void> {
  const calm = async () => !driver.spectatorsSlowed(await driver.meter.during(() => sleep(1)));
  await within(MOST_SETTLING_SECONDS, calm);
}
