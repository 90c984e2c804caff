import type { Page } from "@playwright/test";
import { tileMovedBy } from "../../src/model/puzzle/board";
import { parseBoard } from "../../src/model/puzzle/notation";
import { shown } from "../support/solve";
import { expect, test } from "../support/test";
import { PracticeBoard, START } from "./practiceBoard";

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test("arrows and WASD slide tiles, by physical key on any layout", async ({ page, context }) => {
  const practice = await PracticeBoard.open(page);
  await press(page, "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
  await practice.expectPlayed("ULDR");

  const device = await context.newCDPSession(page);
  const layouts = {
    qwerty: "wasd",
    capsLock: "WASD",
    azerty: "zqsd",
    dvorak: ",aoe",
    cyrillic: "цфыв",
  };
  for (const letters of Object.values(layouts)) {
    for (const [i, code] of ["KeyW", "KeyA", "KeyS", "KeyD"].entries()) {
      await device.send("Input.dispatchKeyEvent", { type: "keyDown", code, key: letters[i] });
      await practice.expectPlayed("ULDR".charAt(i));
    }
  }

  await press(page, "Control+a");
  await practice.expectPlayed("");
});

test("typing in a field moves nothing, until the board is pressed", async ({ page }) => {
  await page.goto("./");
  const grid = page.getByRole("grid");
  const before = await shown(grid);
  const field = page.getByRole("textbox", { name: "Room code" });
  await field.pressSequentially("WA7");
  await press(page, "ArrowUp", "ArrowLeft");
  await expect(field).toHaveValue("WA7");
  await expect(grid).toHaveAttribute("data-board", before);

  await grid.getByRole("gridcell", { name: "gap" }).click();
  await press(page, tileMovedBy(parseBoard(before), "U") ? "w" : "s");
  await expect(grid).not.toHaveAttribute("data-board", before);
});

test("keys can move the gap, and can be rebound", async ({ page }) => {
  const practice = await PracticeBoard.open(page);
  await page.getByRole("button", { name: "Preferences" }).click();
  await page.getByRole("radio", { name: "The gap" }).check();
  await page.getByText("Change keys").click();
  await page.getByRole("button", { name: "Up, key 2: W" }).click();
  await press(page, "i");
  await expect(page.getByRole("button", { name: "Up, key 2: I" })).toBeVisible();
  await press(page, "Escape");

  await press(page, "w", "ArrowRight", "i");
  await practice.expectPlayed("LD");
});

test("the cursor wraps around the edges, and Space slides the run at it", async ({ page }) => {
  const practice = await PracticeBoard.open(page, START, { keysMove: "cursor" });
  await press(page, "ArrowLeft", "ArrowDown");
  await practice.expectPlayed("");
  const active = await practice.grid.getAttribute("aria-activedescendant");
  await expect(page.locator(`[id="${active}"]`)).toHaveText("11");
  await expect(page.locator('[data-mark="cursor"]')).toHaveAttribute("data-cell", "7");

  await expect(page.getByRole("button", { name: "New game" })).toHaveText("New game N");
  await press(page, "Space");
  await practice.expectPlayed("LL");
  await press(page, "ArrowUp", "ArrowUp", "Space");
  await practice.expectPlayed("UU");
});

test("typing a tile's number moves that tile", async ({ page }) => {
  await page.clock.install();
  const practice = await PracticeBoard.open(page);
  await practice.stopTime();
  await press(page, "6");
  await practice.expectPlayed("L");
  await press(page, "1", "3");
  await practice.expectPlayed("UU");

  await test.step("1 waits for a second digit, or for Enter", async () => {
    await press(page, "1");
    await expect(page.locator(".board-typed")).toHaveText("1");
    await practice.expectPlayed("");
    await press(page, "Enter");
    await practice.expectPlayed("DDD");
  });

  await test.step("Space after a number that has moved deals no new game", async () => {
    await press(page, "2", "Space");
    await practice.expectPlayed("R");
  });

  await test.step("a waiting digit is dropped with its board", async () => {
    await press(page, "1", "r");
    await expect(practice.grid).toHaveAttribute("data-board", START);
    await expect(page.locator(".board-typed")).toBeHidden();
  });
});

test("with hexadecimal labels, letters name tiles, and Shift frees A and D", async ({ page }) => {
  const practice = await PracticeBoard.open(page, START, { labels: "hex" });
  await expect(practice.grid.getByRole("row").first()).toHaveText("F21C");
  await press(page, "e");
  await practice.expectPlayed("UU");
  await press(page, "Shift+D");
  await practice.expectPlayed("L");
  await press(page, "d");
  await practice.expectPlayed("R");

  await page.getByRole("button", { name: "Preferences" }).click();
  await page.getByRole("button", { name: "Use for tiles" }).click();
  await press(page, "Escape", "d");
  await practice.expectPlayed("L");
});

test("a screen reader reads the board, moves a tile and is told what happened", async ({
  page,
}) => {
  const practice = await PracticeBoard.open(page, "1 2 3/0 4 5");
  await expect(practice.grid).toBeFocused();
  await expect(practice.grid).toHaveAccessibleDescription(/Arrow keys slide a tile/);
  await expect(practice.grid).toMatchAriaSnapshot(`
    - grid "Your board":
      - row "1 2 3"
      - row "gap 4 5"
  `);
  const spoken = page.locator(".board [aria-live]");

  // Assistive tools send a click with no press before it.
  await practice.grid.getByRole("gridcell", { name: "4" }).dispatchEvent("click");
  await practice.expectPlayed("L");
  await expect(spoken).toHaveText("4 left. Gap at row 2, column 2.");
  await press(page, "ArrowUp");
  await expect(spoken).toHaveText("No tile can slide up.");
  await press(page, "ArrowLeft");
  await expect(spoken).toHaveText("Solved.");
});
