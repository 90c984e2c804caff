import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { join, startRace } from "../e2e/support/room";
import { ownBoard, pressSteps, shown } from "../e2e/support/solve";
import { expect, test } from "../e2e/support/test";
import { joinRivals, LAP } from "./rivals";
import { type Cost, costOf } from "./trace";

const STEPS_PER_SECOND = 10;
const STEPS_A_RUN = 3 * LAP.length;
const RUNS = 3;

const RACES = [
  { side: 4, rivals: 1 },
  { side: 20, rivals: 15 },
];

/** Equal spells with and without the player's steps. Rivals and the clock run through both. */
interface Run {
  moving: Cost;
  resting: Cost;
}

test.use({ viewport: { width: 1920, height: 1080 } });

for (const { side, rivals } of RACES) {
  test(`${side}x${side} against ${rivals}`, async ({ page, browser, server, newVisitor }) => {
    const code = await server.createRoom({
      width: side,
      height: side,
      deal: "classic",
      countdownSeconds: 0,
    });
    await join(page, `r/${code}`, "Ana");
    await joinRivals(await newVisitor(), { code, count: rivals, stepsPerSecond: STEPS_PER_SECOND });
    await startRace(page);

    const start = await shown(ownBoard(page));
    const rivalBoards = page.locator(".race-rivals [data-board]");
    await expect(rivalBoards).toHaveCount(rivals);
    await playLaps(page);

    const runs: Run[] = [];
    for (let run = 0; run < RUNS; run++) {
      runs.push({
        moving: await costOf(browser, page, () => playLaps(page)),
        resting: await costOf(browser, page, () => rest(page)),
      });
    }

    // A figure counts only if everybody really moved.
    await expect(page.locator(".readout")).toContainText(`${(RUNS + 1) * STEPS_A_RUN} moves`);
    for (const board of await rivalBoards.all())
      await expect(board).not.toHaveAttribute("data-board", start);
    report(runs);
  });
}

async function playLaps(page: Page): Promise<void> {
  const start = performance.now();
  for (let step = 0; step < STEPS_A_RUN; step++) {
    await pressSteps(page, LAP.charAt(step % LAP.length));
    await sleep(Math.max(0, start + ((step + 1) * 1000) / STEPS_PER_SECOND - performance.now()));
  }
}

async function rest(page: Page): Promise<void> {
  await page.keyboard.press("Shift");
  await sleep((STEPS_A_RUN * 1000) / STEPS_PER_SECOND);
}

function report(runs: readonly Run[]): void {
  const aStep = (cost: (run: Run) => number) => spread(runs.map((run) => cost(run) / STEPS_A_RUN));
  console.log(`  the key event         ${spread(runs.flatMap(({ moving }) => moving.keys))}`);
  console.log(`  script a step adds    ${aStep((run) => run.moving.script - run.resting.script)}`);
  console.log(`  all script, a step    ${aStep((run) => run.moving.script)}`);
  console.log(`  main thread, a step   ${aStep((run) => run.moving.mainThread)}`);
}

function spread(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b).map((ms) => ms.toFixed(2));
  return `${sorted[sorted.length >> 1]} ms (${sorted[0]} to ${sorted.at(-1)})`;
}
