import { expectAccessible } from "./support/axe";
import {
  addBot,
  boardOf,
  button,
  clockOf,
  EASY_BOARD,
  heading,
  join,
  PHONE,
  QUICK,
  resultRows,
  setUp,
  startRace,
} from "./support/room";
import { solutionOf } from "./support/solution";
import { clickSteps, ownBoard, pressSteps, shown, solve } from "./support/solve";
import { expect, test } from "./support/test";

test("two friends race one shuffle while a third watches, and one reloads", async ({
  page: ana,
  newVisitor,
}) => {
  const ben = await newVisitor({ ...PHONE, colorScheme: "dark" });
  const watcher = await newVisitor();

  await ana.goto("./");
  await expect(ana.getByLabel("Your name")).toHaveValue(/^\w+ \w+$/);
  await expectAccessible(ana);
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Start a room").click();
  await setUp(ana, "Board");
  await ana.getByRole("radio", { name: "3×3" }).check();
  await button(ana, "Save").click();
  await join(ben, ana.url(), "Ben");
  await watcher.goto(`${ana.url()}/watch`);
  await expect(ana.getByRole("banner")).toContainText("1 watching");
  await expect(ben.getByRole("heading", { name: "3×3 board" })).toBeVisible();
  await expect(ana.getByRole("heading", { name: "2 racers" })).toBeVisible();
  await expectAccessible(ana);

  await ben.setViewportSize({ width: 320, height: 320 });
  await ana.getByLabel("Message").fill("Good luck");
  await button(ana, "Send").click();
  await expect(ben.getByText("Ana: Good luck")).toBeInViewport();
  await ben.setViewportSize(PHONE.viewport);

  await startRace(ana, ben);
  const deal = await shown(ownBoard(ana));
  await expect(ownBoard(ben)).toHaveAttribute("data-board", deal);
  await expect(ana.getByRole("log", { name: "Announcements" })).toContainText("Go!");

  await clickSteps(ben, solutionOf(deal).slice(0, 3));
  const midway = await shown(ownBoard(ben));
  await expect(boardOf(watcher, "Ben")).toHaveAttribute("data-board", midway);
  await expect(boardOf(watcher, "Ana")).toHaveAttribute("data-board", deal);
  await expect(boardOf(ana, "Ben")).toHaveAttribute("data-board", midway);
  await expectAccessible(ben);

  const before = await clockOf(ben);
  await ben.reload();
  await expect(ownBoard(ben)).toHaveAttribute("data-board", midway);
  await expect(ben.getByText("3 moves").first()).toBeVisible();
  expect(await clockOf(ben)).toBeGreaterThanOrEqual(before);

  const steps = await solve(ana);
  await expect(ana.getByText("Clear!")).toBeVisible();
  await expect(ben.getByRole("log", { name: "Announcements" })).toContainText("Ana wins in");
  await expect(ana.getByText("You finished 1st")).toBeVisible();
  await solve(ben, clickSteps);

  await expect(heading(watcher)).toHaveText(/^Ana wins by/);
  await expect(heading(ana)).toHaveText(/^You win by/);
  await expect(resultRows(ben)).toHaveText([new RegExp(`^1Ana1${steps.length}`), /^2Ben you/]);
  await expect(ben.getByText("Distance left").first()).toBeVisible();
  await expectAccessible(ben);

  const [replay] = await Promise.all([
    ben.waitForEvent("popup"),
    ben.getByRole("link", { name: "Watch replay" }).click(),
  ]);
  await expect(replay.getByRole("region", { name: "Playback" })).toBeVisible();
  await ana.getByText("Past races").click();
  const past = ana.getByRole("link", { name: "Race 1" });
  await expect(past).toHaveJSProperty("href", replay.url());
});

test("moves made offline show at once and count once, whatever the system clock says", async ({
  page,
  server,
}) => {
  await join(page, `r/${await server.createRoom(QUICK)}`, "Ana");
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toHaveAttribute("data-board", EASY_BOARD);
  await pressSteps(page, "DU");

  await page.clock.setFixedTime("1999-01-01");
  await page.context().setOffline(true);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await pressSteps(page, "DUL");
  await expect(ownBoard(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
  await expect.poll(() => clockOf(page)).toBeGreaterThan(0);
  expect(await clockOf(page)).toBeLessThan(120);
  await pressSteps(page, "L");

  await page.context().setOffline(false);
  await expect(heading(page)).toHaveText(/^You solve it in/);
  await expect(resultRows(page).getByRole("cell").first()).toHaveText("6 +4");
});

test("moves made offline outlive a reload while offline", async ({ page, server }) => {
  const link = `r/${await server.createRoom(QUICK)}`;
  // A browser does not always say that a page is going.
  await page.addInitScript(() => {
    for (const type of ["pagehide", "visibilitychange"]) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await join(page, link, "Ana");
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();
  await page.context().setOffline(true);
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await pressSteps(page, "DUL");
  await expect(page.reload()).rejects.toThrow("ERR_INTERNET_DISCONNECTED");

  await page.context().setOffline(false);
  await expect(() => page.goto(link)).toPass();
  await expect(ownBoard(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
});

test("two tabs are two players, and a closed tab's seat is there on coming back", async ({
  page,
  context,
  server,
}) => {
  const link = `r/${await server.createRoom(QUICK)}`;
  await join(page, link, "Ana");
  const second = await context.newPage();
  await second.goto(link);
  await expect(second.getByLabel("Your name")).toHaveValue("Ana");
  await button(second, "Join as someone else").click();
  await startRace(page, second);
  await pressSteps(second, "L");
  await expect(boardOf(page, "Ana 2")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");

  await second.close();
  await expect(page.getByText("Away")).toBeVisible();
  const third = await context.newPage();
  await third.goto(link);
  await expect(ownBoard(third)).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
});

test("a race never scrolls, from a small phone to a wide monitor", async ({ page, server }) => {
  const code = await server.createRoom({ width: 20, height: 20, countdownSeconds: 0 });
  await join(page, `r/${code}`, "W".repeat(24));
  await addBot(page);
  await startRace(page);

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [390, 750],
    [844, 390],
    [700, 700],
    [2560, 1080],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      await expect(ownBoard(page)).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("timer")).toBeInViewport({ ratio: 1 });
      const board = await ownBoard(page).boundingBox();
      expect(board?.width).toBeGreaterThan(0.55 * Math.min(width, height));
      const whole = await page
        .locator("html")
        .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      expect(whole).toEqual([width, height]);
    }).toPass({ timeout: 20_000 });
  }
});

test("the keyboard alone gets from an invitation to a rematch", async ({ page, server }) => {
  const { keyboard } = page;
  await page.goto(`r/${await server.createRoom(QUICK)}`);
  await expect(heading(page)).toHaveText("Join the race");
  await expectAccessible(page);
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  await keyboard.type("Ana\n");

  await expect(button(page, "Race alone")).toBeFocused();
  await keyboard.press("Enter");
  await expect(ownBoard(page)).toBeFocused();
  await keyboard.type("aa");

  await expect(button(page, "Race again")).toBeFocused();
  await expect(resultRows(page)).toContainText("Ana you");
  await keyboard.press("Enter");
  await expect(ownBoard(page)).toHaveAttribute("data-board", EASY_BOARD);
});

test("the clock, the moves and their rate can each be hidden", async ({ page, server }) => {
  await join(page, `r/${await server.createRoom(QUICK)}`, "Ana");
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();
  await button(page, "Preferences").click();
  await expect(page.getByText("0.0/s")).toBeHidden();
  await page.getByLabel("Show moves a second").check();
  for (const [choice, figure] of [
    ["Show the clock", page.getByRole("timer", { includeHidden: true })],
    ["Show moves", page.getByText("0 moves")],
    ["Show moves a second and distance left", page.getByText("0.0/s")],
  ] as const) {
    await expect(figure).toBeVisible();
    await page.getByLabel(choice, { exact: true }).uncheck();
    await expect(figure).toBeHidden();
  }
});
