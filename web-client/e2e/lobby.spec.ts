import { expectAccessible } from "./support/axe";
import { LAN_HOST } from "./support/chromium";
import { inOrdinaryTab } from "./support/ordinaryTab";
import {
  addBot,
  button,
  EASY_BOARD,
  heading,
  join,
  PHONE,
  QUICK,
  resultRows,
  setUp,
  startRace,
} from "./support/room";
import { ownBoard, pressSteps, solve } from "./support/solve";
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
  await expect(button(ben, "More settings")).toBeHidden();

  await setUp(ana, "Board");
  await ana.getByRole("radio", { name: "Relay" }).check();
  await button(ana, "Save").click();
  await expect(ben.getByText("Relay from 4×4 down to 2×2")).toBeVisible();

  await button(ana, "More settings").click();
  await ana.getByRole("spinbutton", { name: "Countdown" }).fill("0");
  await ana.getByRole("spinbutton", { name: "Time limit" }).fill("1");
  await button(ana, "Save").click();
  await setUp(ana, "Board");
  await ana.getByText("Other sizes and shuffles").click();
  await ana.getByLabel("Shuffle").selectOption("A board of my own");
  const board = ana.getByRole("textbox", { name: "Board" });
  await board.fill("2 1 3/4 5 6/7 8 0");
  await button(ana, "Save").click();
  await expect(board).toHaveAccessibleDescription(/swap/i);
  await expectAccessible(ana);
  await board.fill("D R2 D L");
  await ana.getByLabel("5×5").check();
  await expect(board).toHaveAccessibleDescription(/a 5x5 scramble/);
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

test("a double click or a double tap on Remove removes one", async ({ newVisitor, server }) => {
  const page = await newVisitor(PHONE);
  await join(page, `r/${await server.createRoom()}`, "Ana");
  for (let bots = 0; bots < 4; bots++) await addBot(page);
  const members = page.getByRole("list", { name: "In the room" }).getByRole("listitem");
  await expect(members).toHaveCount(5);
  const remove = page.getByRole("button", { name: /^Remove/ }).first();

  // The second click waits until the next member is under the pointer.
  await remove.click();
  await expect(members).toHaveCount(4);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  // Taps as an iPhone reports them, each counted as a first.
  await page.getByRole("button", { name: /^Remove/ }).evaluateAll((buttons) => {
    for (const each of buttons.slice(0, 2)) {
      const at = { bubbles: true, clientX: 1, clientY: 1 };
      each.dispatchEvent(new PointerEvent("pointerdown", { ...at, pointerType: "touch" }));
      each.dispatchEvent(new MouseEvent("click", { ...at, detail: 1 }));
    }
  });
  // The server answers in order, so the bot is added after any kick.
  await addBot(page);
  await expect(members).toHaveText([/^Ana/, /^Snail 3/, /^Snail 4/, /^Snail/]);
});

test("a guest's invitation is folded away, until they are told that they host", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom()}`;
  const ben = await newVisitor(PHONE);
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await expect(button(ben, "Copy link")).toBeHidden();

  await ben.getByText("More", { exact: true }).click();
  await ben.getByText("Invite friends", { exact: true }).click();
  await expect(button(ben, "Copy link")).toBeVisible();
  await expect(ben.getByText("FIFTEEN_PUBLIC_URL")).toBeHidden();

  await button(ana, "Leave the room").click();
  await expect(ben.getByText("You are the host now.")).toBeVisible();
  await expect(ben.getByText("FIFTEEN_PUBLIC_URL")).toBeVisible();
});

test("results keep their score when the match changes, and stay left after a reload", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, graceSeconds: 0, winsNeeded: 2 })}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await startRace(ana, ben);
  await pressSteps(ana, "LL");
  await button(ana, "Back to the lobby").click();
  await ana.reload();
  await expect(heading(ana)).toHaveText("Lobby");

  await setUp(ana, "Evening");
  await button(ana, "Wins to take the match: more").click();
  await button(ana, "Save").click();
  await expect(ben.getByRole("main")).toContainText("first to 3 wins");
  await expect(resultRows(ben).first().getByRole("img")).toHaveAccessibleName("1 of 2 wins");
  await expect(ben.getByRole("banner")).toContainText("first to 2 wins");
});

test("a room of ghosts warns before they are sent away", async ({ page, server }) => {
  await join(page, `r/${await server.createRoom(QUICK)}`, "Ana");
  await button(page, "Race alone").click();
  await solve(page);
  const replay = await page.getByRole("link", { name: "Watch replay" }).getAttribute("href");
  const ghosts = await page.request.post(`${replay?.replace("replay", "api/races")}/ghosts`);
  await join(page, `r/${(await ghosts.json()).code}`, "Ana");
  await expect(page.getByRole("radio", { name: "Relay" })).toBeHidden();
  await setUp(page, "Board");
  await expect(page.getByText("sends the ghosts away")).toBeVisible();
});
