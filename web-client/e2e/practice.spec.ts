import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { LAN_HOST } from "./support/chromium";
import { recordedRace } from "./support/recordedRace";
import { solutionOf } from "./support/solution";
import { ownBoard, pressSteps, shown, solve } from "./support/solve";
import { expect, test } from "./support/test";

const SHORT = "practice?size=3x3&deal=walk&depth=6";

const note = (page: Page) => page.getByRole("status");
const best = (page: Page) => page.getByRole("row", { name: "Best" }).getByRole("cell");

async function pressAfterSolve(page: Page, key: string): Promise<void> {
  await expect(page.locator("html")).not.toHaveAttribute("data-locked");
  await page.keyboard.press(key);
}

test("five solves make an average, with an abandoned one as the worst", async ({ page }) => {
  await page.clock.install();
  await page.goto(SHORT);
  await expect(note(page)).toHaveText("The clock starts at your first move.");
  await page.clock.pauseAt(Date.now() + 600_000);

  for (const seconds of [10, 4, undefined, 30, 20]) {
    const steps = solutionOf(await shown(ownBoard(page)));
    await pressSteps(page, steps.slice(0, 1));
    if (seconds) {
      await page.clock.fastForward(seconds * 1000);
      await pressSteps(page, steps.slice(1));
      await expect(note(page)).toContainText(`Solved in ${seconds}.00 s.`);
      await page.clock.fastForward(1000);
    }
    await page.keyboard.press("Space");
    await expect(note(page)).toHaveText("The clock starts at your first move.");
  }
  await expect(best(page)).toHaveText(["4.00", "20.00", "–", "–", "–"]);

  await page.clock.resume();
  await expectAccessible(page);
  const later = await page.context().newPage();
  await later.goto("practice");
  await expect(best(later)).toHaveText(["4.00", "20.00", "–", "–", "–"]);
});

test("a hinted solve and a retried one count for no best", async ({ page }) => {
  await page.goto(`${SHORT}&seed=friday`);
  const board = await shown(ownBoard(page));
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(note(page)).toHaveText(/^Slide \d \w+\. It can be solved in 6 moves\.$/);
  await solve(page);
  await expect(note(page)).toContainText("With a hint, it counts for no best.");

  await pressAfterSolve(page, "r");
  await expect(ownBoard(page)).toHaveAttribute("data-board", board);
  await solve(page);
  await expect(note(page)).toHaveText(/Solved in .* A retry counts for no best\./);
  await expect(best(page).first()).toHaveText("–");
});

test("deleting a solve does not make its board new, and the history asks to be kept", async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () =>
      document.documentElement.toggleAttribute("data-asked", true);
  });
  await page.goto(`${SHORT}&seed=friday`);
  await solve(page);
  await expect(page.locator("html")).toHaveAttribute("data-asked");
  await expect(page.locator("html")).not.toHaveAttribute("data-locked");
  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByText("Safari deletes this history after seven days")).toBeVisible();
  await page.getByRole("button", { name: "Delete this solve" }).click();
  await expect(page.getByRole("button", { name: "Delete this solve" })).toBeHidden();
  await page.goto(`${SHORT}&seed=friday`);
  await expect(page.getByRole("list", { name: "Latest solves" })).toBeEmpty();
  await expect(note(page)).toHaveText("A retry counts for no best.");
});

test("on plain HTTP a seed gives the server's board, to copy and paste", async ({
  page,
  server,
}) => {
  await page.goto(`http://${LAN_HOST}:${server.port}/practice?size=5x3&seed=caf%C3%A9`);
  expect(await page.evaluate(() => crypto.subtle)).toBeUndefined();
  const board = await shown(ownBoard(page));
  const race = await recordedRace(page, server, { width: 5, height: 3, seed: "café" }, () => ({}));
  expect(await (await fetch(`${server.url}api/races/${race}`)).json()).toMatchObject({
    boards: [board],
  });

  const open = () => page.getByRole("button", { name: "Copy, paste" }).click();
  const field = page.getByLabel("Paste a board or a solution");
  const play = async (text: string) => {
    await field.fill(text);
    await page.getByRole("button", { name: "Play it" }).click();
  };
  await open();
  await page.getByRole("button", { name: "Copy board" }).click();
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(board);

  const link = await page.getByLabel("Link to this game").inputValue();
  await play("2 1\n3 _");
  await expect(page.getByRole("alert")).toContainText(/swap/i);
  await expectAccessible(page);
  await play("[[1,2,3],[4,5,6],[x,7,8]]");
  await expect(ownBoard(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/0 7 8");
  await open();
  await play("l2");
  await expect(note(page)).toContainText("Solved in");
  await open();
  await play("D R2 D L");
  await expect(ownBoard(page)).toHaveAttribute("data-board", "2 0 3/1 4 5/7 8 6");
  await open();
  await play("U L");
  await expect(page.getByRole("group", { name: /scramble or a solution/ })).toBeFocused();
  await page.getByRole("button", { name: "Scramble a new board" }).click();
  await expect(ownBoard(page)).toHaveAttribute("data-board", "1 2 3/4 0 5/7 8 6");
  await open();
  await play(link);
  await expect(ownBoard(page)).toHaveAttribute("data-board", board);
});

test("a relay is set up, solved and listed with the connection down", async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("practice", { waitUntil: "networkidle" });
  await context.setOffline(true);

  await page.getByRole("button", { name: "Preferences" }).click();
  await expect(page.getByRole("radio", { name: "Hover" })).toBeAttached();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Change" }).click();
  await page.getByLabel("3×3").check();
  await page.getByLabel("Relay").check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Deal" }).click();
  await expect(page).toHaveURL(/practice\?size=3x3&format=relay$/);

  await page.keyboard.press("h");
  await expect(note(page)).toContainText("No hint. The server did not answer.");
  await solve(page);
  await expect(page.getByText("Board 2 of 2")).toBeVisible();
  await solve(page);
  await expect(page.getByLabel("Splits")).toHaveText(/Board 1 [\d.]+ sBoard 2 [\d.]+ s/);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);

  await page.getByRole("link", { name: "History" }).click();
  await expect(page.getByRole("row", { name: /3×3 relay 1 \d/ })).toBeVisible();
});

test("a link that cannot be played says why, and offers another board", async ({ page }) => {
  await page.goto("practice?format=marathon&count=99");
  await expect(page.getByRole("alert")).toHaveText(
    "The count should be a whole number from 2 to 50.",
  );
  await page.getByRole("button", { name: "Deal another board" }).click();
  await expect(ownBoard(page)).toBeVisible();
});
