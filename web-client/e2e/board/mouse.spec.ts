import { expect, test } from "../support/test";
import { PracticeBoard, START } from "./practiceBoard";

test("a click acts on the press, and slides the whole run", async ({ page }) => {
  const practice = await PracticeBoard.open(page);
  await practice.mouseTo(3, 1);
  await practice.expectPlayed("");
  await page.mouse.down();
  await practice.expectPlayed("LL");

  await test.step("pulling the tile along does not undo it", async () => {
    await practice.mouseTo(1, 1);
    await page.mouse.up();
    await practice.expectPlayed("");
  });

  await test.step("a tile out of line, or the right button, moves nothing", async () => {
    await practice.grid.getByRole("gridcell", { name: "15" }).click();
    await practice.grid.getByRole("gridcell", { name: "12" }).click({ button: "right" });
    await practice.expectPlayed("");
  });

  await test.step("the gap can be dragged, along the edge while the pointer is outside", async () => {
    await practice.mouseTo(3, 1);
    await page.mouse.down();
    await practice.mouseTo(4, 1);
    await practice.mouseTo(4, 3);
    await practice.mouseTo(0, 3);
    await page.mouse.up();
    await practice.expectPlayed("UURRR");
  });
});

test("in hover mode the gap follows the mouse, and skips no cell", async ({ page }) => {
  await page.clock.install();
  const practice = await PracticeBoard.open(page, START, { mouse: "hover" });
  await test.step("crossing the board begins nothing", async () => {
    await practice.stopTime();
    for (const column of [-0.8, 0, 1, 2, 3, 4]) await practice.mouseTo(column, 1);
    await page.clock.resume();
    await practice.expectPlayed("");
  });

  await practice.mouseTo(1, 1);
  await practice.rest();
  await practice.mouseTo(3, 2);
  await practice.expectPlayed("LUL");
  await expect(page.getByText("3 moves")).toBeVisible();

  await test.step("Ctrl suspends it", async () => {
    await page.keyboard.down("Control");
    await practice.mouseTo(0, 0);
    await page.keyboard.up("Control");
    await practice.expectPlayed("");
  });

  await test.step("it takes up the gap again on reaching its row", async () => {
    await practice.mouseTo(0, 3);
    await practice.expectPlayed("RRRU");
  });

  await test.step("a pointer that shoots over the edge still draws the gap up to it", async () => {
    await practice.mouseTo(4.2, 3);
    await practice.expectPlayed("LLL");
  });

  await test.step("nothing moves beneath a dialog", async () => {
    await page.getByRole("button", { name: "Preferences" }).press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.mouse.move(100, (await page.evaluate(() => innerHeight)) - 100);
    await page.keyboard.press("Escape");
    await practice.expectPlayed("");
  });
});

test("a pen hovers too", async ({ page, context }) => {
  await page.clock.install();
  const practice = await PracticeBoard.open(page, START, { mouse: "hover" });
  const device = await context.newCDPSession(page);
  for (const place of [await practice.at(1, 1), await practice.at(1, 3)]) {
    await device.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      pointerType: "pen",
      ...place,
    });
    await practice.rest();
  }
  await practice.expectPlayed("UU");
});
