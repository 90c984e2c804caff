import { expect, test } from "../support/test";
import { START, Table } from "./table";

test("a click acts on the press, and slides the whole run", async ({ page }) => {
  const table = await Table.open(page);
  await table.mouseTo(3, 1);
  await table.expectPlayed("");
  await page.mouse.down();
  await table.expectPlayed("LL");

  await test.step("pulling the tile along does not undo it", async () => {
    await table.mouseTo(1, 1);
    await page.mouse.up();
    await table.expectPlayed("");
  });

  await test.step("a tile out of line, or the right button, moves nothing", async () => {
    await table.grid.getByRole("gridcell", { name: "15" }).click();
    await table.grid.getByRole("gridcell", { name: "12" }).click({ button: "right" });
    await table.expectPlayed("");
  });

  await test.step("the gap can be dragged, along the edge while the pointer is outside", async () => {
    await table.mouseTo(3, 1);
    await page.mouse.down();
    await table.mouseTo(4, 1);
    await table.mouseTo(4, 3);
    await table.mouseTo(0, 3);
    await page.mouse.up();
    await table.expectPlayed("UURRR");
  });
});

test("in hover mode the gap follows the mouse, and skips no cell", async ({ page }) => {
  const table = await Table.open(page, START, { mouse: "hover" });
  await table.mouseTo(1, 1);
  await table.mouseTo(3, 2);
  await table.expectPlayed("LUL");
  await expect(page.getByText("3 moves")).toBeVisible();

  await test.step("Ctrl suspends it", async () => {
    await page.keyboard.down("Control");
    await table.mouseTo(0, 0);
    await page.keyboard.up("Control");
    await table.expectPlayed("");
  });

  await test.step("it takes up the gap again on reaching its row", async () => {
    await table.mouseTo(0, 3);
    await table.expectPlayed("RRRU");
  });

  await test.step("a pointer that shoots over the edge still draws the gap up to it", async () => {
    await table.mouseTo(4.2, 3);
    await table.expectPlayed("LLL");
  });

  await test.step("nothing moves beneath a dialog", async () => {
    await page.getByRole("button", { name: "Preferences" }).press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.mouse.move(100, (await page.evaluate(() => innerHeight)) - 100);
    await page.keyboard.press("Escape");
    await table.expectPlayed("");
  });
});

test("a pen hovers too", async ({ page, context }) => {
  const table = await Table.open(page, START, { mouse: "hover" });
  const device = await context.newCDPSession(page);
  for (const place of [await table.at(1, 1), await table.at(1, 3)]) {
    await device.send("Input.dispatchMouseEvent", {
      type: "mouseMoved",
      pointerType: "pen",
      ...place,
    });
  }
  await table.expectPlayed("UU");
});
