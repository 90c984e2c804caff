import type { Page } from "@playwright/test";
import { afterAll, wonBoard } from "../../src/model/puzzle/board";
import { writeBoard } from "../../src/model/puzzle/notation";
import { expect, test } from "../support/test";
import { PracticeBoard, START } from "./practiceBoard";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

type Cell = [column: number, row: number];

async function fingersOn(practice: PracticeBoard) {
  const device = await practice.page.context().newCDPSession(practice.page);
  async function send(type: "touchStart" | "touchMove" | "touchEnd", cells: Cell[]) {
    const places = await Promise.all(cells.map((cell) => practice.at(...cell)));
    const touchPoints = places.map((place, id) => ({ ...place, id }));
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  const fingers = {
    down: (...cells: Cell[]) => send("touchStart", cells),
    move: (...cells: Cell[]) => send("touchMove", cells),
    up: () => send("touchEnd", []),
    /** With one cell, a tap. */
    async stroke(from: Cell, ...through: Cell[]) {
      await fingers.down(from);
      for (const cell of through) await fingers.move(cell);
      await fingers.up();
    },
  };
  return fingers;
}

const view = (page: Page) =>
  page.evaluate(() => ({ scrollY, scale: visualViewport?.scale, address: location.href }));

test("a finger taps, swipes and drags the gap", async ({ page }) => {
  const practice = await PracticeBoard.open(page);
  const fingers = await fingersOn(practice);

  await test.step("a tap slides the run, even if the finger rolls a little", async () => {
    await fingers.stroke([3, 1], [3.05, 1.05]);
    await practice.expectPlayed("LL");
  });

  await test.step("a swipe anywhere is one step, made before the finger lifts", async () => {
    await fingers.down([0, 3]);
    await fingers.move([1, 3.2]);
    await practice.expectPlayed("R");
    await fingers.move([3, 3]);
    await fingers.up();
    await practice.expectPlayed("");
  });

  await test.step("a swipe that starts on a movable tile is no tap", async () => {
    await fingers.stroke([0, 1], [0, 2]);
    await practice.expectPlayed("D");
  });

  await test.step("pushing a tile towards the gap slides its run", async () => {
    await fingers.stroke([2, 3], [2, 2]);
    await practice.expectPlayed("UUU");
  });

  await test.step("the gap follows a finger that pressed it, through every cell", async () => {
    await fingers.stroke([2, 3], [0, 2], [0, 0]);
    await practice.expectPlayed("RDRDD");
  });
});

test("with swipes off, a tile moves as the finger lands", async ({ page }) => {
  const practice = await PracticeBoard.open(page, START, { touch: "press" });
  const fingers = await fingersOn(practice);
  await fingers.down([1, 3]);
  await practice.expectPlayed("UU");
  await fingers.move([3, 3]);
  await fingers.up();
  await practice.expectPlayed("LL");

  await test.step("two thumbs may overlap", async () => {
    await fingers.down([3, 0]);
    await fingers.down([3, 0], [0, 0]);
    await fingers.up();
    await practice.expectPlayed("DDDRRR");
  });
});

test("no gesture on the board scrolls, zooms or navigates", async ({ page }) => {
  const practice = await PracticeBoard.open(page);
  const fingers = await fingersOn(practice);
  // Room to scroll, so that only the board can be what prevents it.
  await page.evaluate(() => document.body.style.setProperty("height", "300vh"));
  const before = await view(page);

  await fingers.stroke([0, 3], [0, 2], [0, 1], [0, 0]);
  await practice.expectPlayed("U");
  await fingers.stroke([0, 0], [1, 0], [3, 0]);
  await practice.expectPlayed("R");
  await fingers.stroke([3, 3]);
  await fingers.stroke([3, 3]);
  await fingers.down([1.4, 1], [1.6, 1]);
  await fingers.move([1, 1], [2, 1]);
  await fingers.move([0, 1], [3, 1]);
  await fingers.up();

  expect(await view(page)).toEqual(before);
});

test("20x20 fits the smallest phone, and forgives a near miss", async ({ page }) => {
  const start = afterAll(wonBoard({ width: 20, height: 20 }), "RRRRRRRRRDDDDDDDDD");
  const practice = await PracticeBoard.open(page, start && writeBoard(start));
  await expect(practice.grid).toBeInViewport({ ratio: 1 });
  const fingers = await fingersOn(practice);
  await fingers.stroke([6, 10.9]);
  await practice.expectPlayed("RRRR");
  await fingers.stroke([6, 18], [6, 15]);
  await practice.expectPlayed("U");
});
