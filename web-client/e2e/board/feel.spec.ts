import type { Page } from "@playwright/test";
import { expect, test } from "../support/test";
import { NEARLY_WON, PracticeBoard, START } from "./practiceBoard";

test.use({ viewport: { width: 900, height: 500 } });

test("a move is drawn in the very frame of its key", async ({ page }) => {
  const practice = await PracticeBoard.open(page);
  const drawn = await page.locator(".board-tiles").evaluateHandle((canvas: HTMLCanvasElement) => {
    const before = canvas.toDataURL();
    const changed = new Promise<boolean>((resolve) => {
      const look = () => resolve(canvas.toDataURL() !== before);
      addEventListener("keydown", () => requestAnimationFrame(look));
    });
    return { changed };
  });
  await page.keyboard.press("ArrowLeft");
  expect(await drawn.evaluate(({ changed }) => changed)).toBe(true);
  await practice.expectPlayed("L");
});

test("a flood of keys all count, in order, and leave no smear", async ({ page, context }) => {
  const practice = await PracticeBoard.open(page, START, { animation: "slow" });
  const steps = "ULDDRRUL".repeat(15);
  const codes: Record<string, string> = { U: "KeyW", L: "KeyA", D: "KeyS", R: "KeyD" };
  const device = await context.newCDPSession(page);
  await Promise.all(
    [...steps].map((step) =>
      device.send("Input.dispatchKeyEvent", { type: "keyDown", code: codes[step] }),
    ),
  );
  await practice.expectPlayed(steps);
  await expect(page.getByText("120 moves")).toBeVisible();

  const fresh = await PracticeBoard.open(
    await context.newPage(),
    (await practice.grid.getAttribute("data-board")) ?? "",
  );
  await expect.poll(async () => (await practice.pixels()) === (await fresh.pixels())).toBe(true);
});

test("tiles glide, unless the device asks for less motion", async ({ page }) => {
  await page.clock.install();
  const practice = await PracticeBoard.open(page);
  await practice.stopTime();
  await page.keyboard.press("ArrowLeft");
  await page.clock.runFor(16);
  expect(await practice.colourAt(2.3, 1)).toBe("empty");
  expect(await practice.colourAt(1.7, 1)).toBe("#ffcb57");
  await page.clock.runFor(200);
  expect(await practice.colourAt(1.7, 1)).toBe("empty");

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator(".board")).toHaveAttribute("data-still");
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(16);
  expect(await practice.colourAt(1.3, 1)).toBe("empty");
});

/** Notes the wave of each tone that the page starts, and each nudge. Each reading forgets them. */
async function listen(page: Page): Promise<() => Promise<string[]>> {
  const heard = await page.evaluateHandle(() => {
    const notes = new Set<string>();
    const { start } = OscillatorNode.prototype;
    const { animate } = Element.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.add(this.type);
      start.call(this, when);
    };
    Element.prototype.animate = function (...given) {
      notes.add("nudge");
      return animate.apply(this, given);
    };
    return notes;
  });
  return () =>
    heard.evaluate((notes) => {
      const all = [...notes].sort();
      notes.clear();
      return all;
    });
}

test("a slide, an illegal move and a win each have their sound, and one switch mutes them", async ({
  page,
}) => {
  const practice = await PracticeBoard.open(page, NEARLY_WON, { mouse: "hover" });
  const heard = await listen(page);
  // The first gesture only wakes the speakers.
  await expect(async () => {
    await page.keyboard.press("ArrowUp");
    expect(await heard()).toEqual(["nudge", "square"]);
  }).toPass();

  await page.keyboard.press("ArrowRight");
  expect(await heard()).toEqual(["triangle"]);

  await practice.mouseTo(2, 0);
  await practice.mouseTo(1, 1);
  await practice.expectPlayed("R");
  expect(await heard(), "hovering over tiles that cannot move").toEqual([]);

  await page.getByRole("button", { name: "Turn sound off" }).press("Enter");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  expect(await heard()).toEqual(["nudge"]);

  await page.getByRole("button", { name: "Turn sound on" }).press("Enter");
  await page.keyboard.press("ArrowLeft");
  expect(await heard()).toEqual(["sine"]);
});

test("a win locks stray input for a moment, while the tiles vanish in turn", async ({ page }) => {
  await page.clock.install();
  const practice = await PracticeBoard.open(page, NEARLY_WON);
  await practice.stopTime();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "New game" }).click({ force: true });
  await practice.expectPlayed("L");

  await page.clock.runFor(600);
  expect([await practice.colourAt(0, 0), await practice.colourAt(1, 2)]).toEqual([
    "empty",
    "#ffcb57",
  ]);
  await page.clock.runFor(1000);
  expect(await practice.colourAt(1, 2)).toBe("empty");
  expect(await practice.colourAt(1, 1, ".board-picture")).not.toBe("empty");
  await expect(page.getByText("Clear!")).toBeVisible();

  await page.keyboard.press("Space");
  await expect(page.getByText("Clear!")).toBeHidden();
});

test("the picture follows from the seed alone", async ({ page }) => {
  async function pictureOf(seed: string): Promise<number> {
    const practice = await PracticeBoard.open(page, NEARLY_WON, undefined, seed);
    await page.keyboard.press("ArrowLeft");
    await expect.poll(() => practice.colourAt(1, 1, ".board-picture")).not.toBe("empty");
    return practice.pixels(".board-picture");
  }
  const friday = await pictureOf("friday");
  expect(await pictureOf("friday")).toBe(friday);
  expect(await pictureOf("monday")).not.toBe(friday);
});
