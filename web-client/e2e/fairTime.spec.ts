import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import {
  button,
  clockOf,
  heading,
  join,
  PHONE,
  QUICK,
  resultRows,
  startRace,
} from "./support/room";
import { ownBoard, pressSteps } from "./support/solve";
import { expect, test } from "./support/test";

const member = (page: Page, name: string) =>
  page.getByRole("list", { name: "In the room" }).getByRole("listitem").filter({ hasText: name });

/** Has the page play "LL" by its own timer, `ms` after its board appears. */
async function solveAfter(page: Page, ms: number): Promise<void> {
  await page.evaluate((ms) => {
    const press = () => {
      const key = { key: "ArrowLeft", code: "ArrowLeft", bubbles: true };
      for (const _ of "LL")
        document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", key));
    };
    const { parse } = JSON;
    // The start is timed where it is read, so that drawing the board is no part of the wait.
    JSON.parse = (text) => {
      const message = parse(text);
      if (message?.type === "go") setTimeout(press, ms);
      return message;
    };
  }, ms);
}

test("the faster solver wins from behind a slow link, and the results say why", async ({
  page: ana,
  newVisitor,
  server,
  slowLink,
}) => {
  const code = await server.createRoom({ ...QUICK, lagCreditMs: 1000 });
  const ben = await newVisitor(PHONE);
  await join(ana, `r/${code}`, "Ana");
  await join(ben, `${(await slowLink(server, 200)).url}r/${code}`, "Ben");
  await expect(member(ana, "Ben")).toContainText(/Ping 4\d\d ms(?!: slow)/);

  await solveAfter(ben, 3_000);
  await solveAfter(ana, 3_200);
  await startRace(ana, ben);
  await expect(heading(ana)).toHaveText(/^Ben wins by/);
  await expect(resultRows(ben)).toHaveText([/^1Ben you.*0\.4\d s credit$/, /^2Ana(?!.*credit)/]);
  await expect(ben.getByText("here it changed a place")).toBeVisible();
  await expect(ana.getByRole("log", { name: "Announcements" })).not.toContainText("You win");
  await expectAccessible(ben);
});

test("a host can turn the credit off, and the lobby says whom that costs", async ({
  page: ana,
  newVisitor,
  server,
  slowLink,
}) => {
  const code = await server.createRoom(QUICK);
  await join(ana, `r/${code}`, "Ana");
  await join(await newVisitor(), `${(await slowLink(server, 100)).url}r/${code}`, "Ben");
  await expect(member(ana, "Ben")).toContainText(/Ping 2\d\d ms(?!: slow)/);
  await button(ana, "More settings").click();
  await ana.getByLabel("Make up for slow connections").uncheck();
  await button(ana, "Save").click();
  await expect(member(ana, "Ben")).toContainText(/slow, costs 0\.2\d s/);
  await expectAccessible(ana);
});

test("when two finish while the server is down, their own clocks decide", async ({
  page: ana,
  newVisitor,
  startServer,
  slowLink,
}) => {
  const server = await startServer();
  const code = await server.createRoom(QUICK);
  const ben = await newVisitor(PHONE);
  await join(ana, `${server.url}r/${code}`, "Ana");
  await join(ben, `${(await slowLink(server, 100)).url}r/${code}`, "Ben");
  await startRace(ana, ben);

  await server.kill();
  const stopped: string[] = [];
  for (const page of [ben, ana]) {
    await expect(page.getByText("Reconnecting…")).toBeVisible();
    const before = await clockOf(page);
    await expect.poll(() => clockOf(page)).toBeGreaterThan(before + 0.5);
    await pressSteps(page, "LL");
    await expect(page.getByText("Solved", { exact: true })).toBeVisible();
    stopped.push(await page.getByRole("timer").innerText());
  }
  await server.start();

  await expect(heading(ana)).toHaveText(/^Ben wins by/);
  await expect(resultRows(ana).locator("strong")).toHaveText(stopped);
  await expect(ben.getByText("A server restart interrupted this race.")).toBeVisible();
});

test("the clock agrees with the official time after a reload and a frozen monotonic clock", async ({
  page,
  server,
  slowLink,
}) => {
  const link = await slowLink(server, 150);
  await join(page, `${link.url}r/${await server.createRoom(QUICK)}`, "Ana");
  await expect(member(page, "Ana")).toContainText("Ping");
  await button(page, "Race alone").click();
  await expect.poll(() => clockOf(page)).toBeGreaterThan(1);
  await page.reload();
  const before = await clockOf(page);
  await page.evaluate(() => {
    const frozen = performance.now();
    performance.now = () => frozen;
  });
  await expect.poll(() => clockOf(page)).toBeGreaterThan(before + 2);

  // The official time soon takes the place of the clock's own, so the first reading is kept.
  const stopped = await page.getByRole("timer").evaluateHandle((clock) => {
    const faces: string[] = [];
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => faces.push(clock.textContent)).observe(clock, changes);
    return faces;
  });
  await pressSteps(page, "LL");
  const official = await resultRows(page).locator("strong").innerText();
  const own = (await stopped.jsonValue()).find((face) => face.endsWith(" s")) ?? "";
  // Less than the delay one way, and yet enough for a busy machine.
  expect(Math.abs(Number.parseFloat(own) - Number.parseFloat(official))).toBeLessThan(0.14);
});

test("a link that dies in silence is noticed, and the notice covers no button", async ({
  newVisitor,
  server,
  slowLink,
}) => {
  const page = await newVisitor({ ...PHONE, viewport: { width: 360, height: 640 } });
  const link = await slowLink(server, 0);
  await join(page, `${link.url}r/${await server.createRoom(QUICK)}`, "Ana");
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();

  link.dead = true;
  const notice = page.getByRole("banner").getByText("Reconnecting…");
  await expect(notice).toBeInViewport({ ratio: 1 });
  const [words, flag] = [await notice.boundingBox(), await button(page, "Give up").boundingBox()];
  expect((words?.x ?? Infinity) + (words?.width ?? 0)).toBeLessThanOrEqual(flag?.x ?? 0);
  await pressSteps(page, "LL");
  link.dead = false;
  await expect(heading(page)).toHaveText(/^You solve it in/);
});
