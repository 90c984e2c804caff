import { readFile } from "node:fs/promises";
import { expectAccessible } from "./support/axe";
import { recordedRace } from "./support/recordedRace";
import { boardOf, button, heading, join, QUICK } from "./support/room";
import { solutionOf } from "./support/solution";
import { ownBoard, pressSteps } from "./support/solve";
import { expect, test } from "./support/test";

const BOARD = "1 2 0/4 6 3/7 5 8";
const SOLVED = "1 2 3/4 5 6/7 8 0";
/** Ana takes the one shortest way, with a detour; Ben gives up. */
const STEPS = { Ana: "RLURUL", Ben: "R" };

test("a replay steps, scrubs, plays and downloads", async ({ page, server }) => {
  const id = await recordedRace(page, server, { board: BOARD }, () => STEPS);
  await page.goto(`replay/${id}`);
  await expect(heading(page)).toContainText("Ana won in");
  await expect(boardOf(page, "Ana")).toHaveAttribute("data-board", BOARD);
  await expect(page.getByRole("img", { name: /distance left over time, from 4/ })).toBeVisible();

  await button(page, "Next move").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(boardOf(page, "Ana")).toHaveAttribute("data-board", "1 2 3/4 6 0/7 5 8");
  await button(page, "Previous move").click();
  await expect(page.getByText("Move 2 of 6")).toBeVisible();

  await page.getByLabel("Speed").selectOption("4×");
  await page.getByRole("slider", { name: "Time" }).press("Space");
  await expect(boardOf(page, "Ana")).toHaveAttribute("data-board", SOLVED);
  await page.getByRole("button", { name: /^Fringe 1/ }).click();
  await expect(page.getByText("Move 3 of 6")).toBeVisible();

  await page.getByRole("slider", { name: "Time" }).press("End");
  await page.getByRole("radio", { name: /Ben Gave up 1 move/ }).check();
  await expect(boardOf(page, "Ben")).toHaveAttribute("data-board", "1 0 2/4 6 3/7 5 8");

  await test.step("the keys still work after a click on the scrubber or the speed", async () => {
    await page.getByRole("radio", { name: /^Ana/ }).check();
    await page.getByRole("slider", { name: "Time" }).click({ position: { x: 1, y: 8 } });
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText("Move 1 of 6")).toBeVisible();
    await page.getByLabel("Speed").click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    await expect(page.getByText("Move 2 of 6")).toBeVisible();
    await expect(page.getByLabel("Speed")).toHaveValue("4×");
  });

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  const record = JSON.parse(await readFile(await (await saving).path(), "utf8"));
  expect(record).toMatchObject({ id, boards: [BOARD] });
});

test("a review sets the shortest solution beside a racer's, with hints", async ({
  page,
  server,
}) => {
  const id = await recordedRace(page, server, { board: BOARD }, () => STEPS);
  await page.goto(`replay/${id}`);
  await expect(page.getByText("The shortest solution takes 4 moves.")).toBeVisible();
  await expect(page.getByRole("radio", { name: /Ana .*6 moves 2 over best/ })).toBeChecked();

  await button(page, "Show the best").click();
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowRight");
  await expect(boardOf(page, "The shortest solution")).toHaveAttribute("data-board", SOLVED);
  await expect(boardOf(page, "Ana")).toHaveAttribute("data-board", "1 2 3/4 0 6/7 5 8");

  await button(page, "Hint").click();
  await expect(page.getByText("Slide 5 up. It can be solved in 2 moves.")).toBeVisible();
  await expectAccessible(page);
});

test("a relay is replayed board by board, on a small phone", async ({ page, server }) => {
  const settings = { width: 3, height: 3, format: "relay", seed: "friday" };
  const solving = (boards: string[]) => ({ Ana: boards.map(solutionOf).join("") });
  const id = await recordedRace(page, server, settings, solving, ["Ana"]);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(`replay/${id}`);
  await expect(page.getByRole("heading", { name: /Board 2: \d+ moves, best \d/ })).toBeVisible();

  await page
    .getByRole("button", { name: /^Solved/ })
    .first()
    .click();
  await expect(boardOf(page, "Ana")).toHaveAttribute("data-board", /^\d \d\/\d \d$/);
  await button(page, "Show the best").click();
  for (const key of ["Home", "End"]) await page.getByRole("slider", { name: "Time" }).press(key);
  await expect(boardOf(page, "The shortest solution")).toHaveAttribute("data-board", "1 2/3 0");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test("“Race this” runs the same board against ghosts", async ({ page, server }) => {
  const id = await recordedRace(page, server, { board: BOARD }, () => STEPS);
  await page.goto(`replay/${id}`);
  await button(page, "Race this").click();
  await button(page, "Join").click();
  await expect(page.getByRole("img", { name: "ghost" })).toHaveCount(2);
  await page.getByRole("button", { name: /ready/ }).click();

  await expect(ownBoard(page)).toHaveAttribute("data-board", BOARD);
  await expect(page.getByRole("log", { name: "Announcements" })).toContainText("Ana’s ghost wins");
  await pressSteps(page, "URUL");
  await expect(page.getByRole("link", { name: /replay/i })).toBeVisible();
  await page.getByText("Past races").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Race 1" })).toContainText(
    "Ana’s ghost",
  );

  // The result is in this browser's history, apart from practice.
  const history = await page.context().newPage();
  await history.goto("practice/history");
  await expect(history.getByText("No solves yet.")).toBeVisible();
  await history.getByLabel("Races").check();
  await expect(history.getByRole("listitem")).toContainText(/2nd of 3.*4 moves/);
});

test("a race that a crash interrupted says so", async ({ page, startServer }) => {
  const server = await startServer();
  await join(page, `${server.url}r/${await server.createRoom(QUICK)}`, "Ana");
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();
  await server.kill();
  await server.start();
  await pressSteps(page, "LL");

  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Watch replay" }).click();
  await expect((await opening).getByText("This race was interrupted")).toBeVisible();
});

test("a race that is not there says so", async ({ page }) => {
  await page.goto("replay/nothing");
  await expect(page.getByRole("heading", { name: "This race is not here" })).toBeVisible();
});
