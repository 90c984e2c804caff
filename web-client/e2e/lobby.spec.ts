import { expectAccessible } from "./support/axe";
import { LAN_HOST } from "./support/chromium";
import { inOrdinaryTab } from "./support/ordinaryTab";
import { button, EASY_BOARD, heading, join, PHONE } from "./support/room";
import { ownBoard } from "./support/solve";
import { expect, test } from "./support/test";

test("the link is copied on plain HTTP, and chat stays text", async ({ page, server }) => {
  const link = `http://${LAN_HOST}:${server.port}/r/${await server.createRoom()}`;
  await join(page, link, "<i>Ana</i>");
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await button(page, "Copy link").click();
  await expect(button(page, "Copied")).toBeVisible();

  await page.getByLabel("Message").fill("<b>Come</b> ");
  await page.keyboard.press("ControlOrMeta+V");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("log", { name: "Chat" })).toHaveText(
    `<i>Ana</i> <b>Come</b> ${link}`,
  );

  await button(page, "QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(page);
});

test("a tap beside a dialog closes it, and does not press what lies beneath", async ({
  newVisitor,
  server,
}) => {
  const page = await newVisitor(PHONE);
  await join(page, `r/${await server.createRoom()}`, "Ana");
  const { x = 0, y = 0 } = (await button(page, "Preferences").boundingBox()) ?? {};
  await button(page, "QR code").tap();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the host's settings are checked, shown to all, and raced", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom()}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await expect(ana.getByText("This link works only on this computer")).toContainText(
    "FIFTEEN_PUBLIC_URL",
  );
  await expect(button(ben, "Change the settings")).toBeHidden();

  await ana.getByRole("radio", { name: "Relay" }).click();
  await expect(ben.getByText("Relay from 4×4 down to 2×2")).toBeVisible();

  await button(ana, "Change the settings").click();
  await ana.getByLabel("Shuffle").selectOption("A board of my own");
  const board = ana.getByRole("textbox", { name: "Board" });
  await board.fill("2 1 3/4 5 6/7 8 0");
  await ana.getByLabel("Countdown").fill("0");
  await ana.getByLabel("Time limit").fill("1");
  await button(ana, "Save").click();
  await expect(board).toHaveAccessibleDescription(/swap/i);
  await expectAccessible(ana);
  await board.fill("[[1,2,3],[4,5,6],[_,7,8]]");
  await button(ana, "Save").click();
  await expect(ben.getByText("3×3 board · a chosen board · 0:01 limit")).toBeVisible();
  await expect(ben.getByText("The host chose this shuffle")).toBeVisible();

  await button(ana, "I’m ready").click();
  await expect(ben.getByText("Everyone is waiting for you")).toBeVisible();
  await button(ana, "Start now").click();
  await expect(heading(ben)).toHaveText("Nobody finished");
  await expect(ben.getByText("2 to go")).toHaveCount(2);
});

test("a hidden tab signals the countdown by sound and title, and it can be called off", async ({
  page,
  server,
}) => {
  const code = await server.createRoom({ board: EASY_BOARD, countdownSeconds: 10 });
  await join(page, `r/${code}`, "Ana");
  await inOrdinaryTab(`${page.url()}/watch`, async (tab) => {
    const title = () => tab.evaluate(() => document.title);
    const sounded = () => tab.evaluate(() => document.body.dataset.soundedWhile);
    await expect.poll(title).toBe("Lobby · Fifteen Race");
    await tab.evaluate(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      AudioScheduledSourceNode.prototype.start = function (when) {
        document.body.dataset.soundedWhile = document.visibilityState;
        start.call(this, when);
      };
      document.body.click();
    });
    await tab.hide();
    await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true);
    expect(await sounded()).toBeUndefined();

    await button(page, "Race alone").click();
    await expect.poll(title).toMatch(/^\d+… Get ready/);
    await expect.poll(sounded).toBe("hidden");
    await expect(ownBoard(page)).toBeHidden();
    await button(page, "Call it off").click();
    await expect.poll(title).toBe("Lobby · Fifteen Race");
  });

  await button(page, "Race alone").click();
  await expect(heading(page)).toHaveText("Get ready");
  await expectAccessible(page);
});

test("a host on the server's own machine is given the address that friends can reach", async ({
  page,
  startServer,
}) => {
  const server = await startServer({ FIFTEEN_PUBLIC_URL: `https://${LAN_HOST}` });
  const code = await server.createRoom();
  await join(page, `http://localhost:${server.port}/r/${code}`, "Ana");
  await expect(page.getByText(`https://${LAN_HOST}/r/${code}`)).toBeVisible();
  await expect(page.getByText("This link works only on this computer")).toBeHidden();
});
