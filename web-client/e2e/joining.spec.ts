import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { addBot, button, heading, join, manage, submitJoinForm } from "./support/room";
import { expect, test } from "./support/test";

test("a code is taken in any spelling, and a wrong one says so", async ({ page, server }) => {
  const code = await server.createRoom();
  const enter = async (text: string) => {
    await page.getByLabel("Room code").fill(text);
    await button(page, "Join").click();
  };
  await page.goto("./");
  await enter("abc");
  await expect(page.getByRole("alert")).toContainText("six letters and digits");
  await enter("zzz zzz");
  await expect(heading(page)).toHaveText("There is no such room");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Back to the start" }).click();
  await enter(`${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await expect(heading(page)).toHaveText("Join the race");
});

test("a bad name and a wrong password can each be put right", async ({ page, server }) => {
  await submitJoinForm(page, `r/${await server.createRoom({ password: "sesame" })}`, "Ana");
  const enter = async (name: string, password: string) => {
    await page.getByLabel("Your name").fill(name);
    await page.getByLabel("Room password").fill(password);
    await button(page, "Join").click();
  };
  await enter("Ana", "barley");
  await expect(page.getByLabel("Room password")).toHaveAccessibleDescription(/password/i);
  await enter("A".repeat(25), "sesame");
  await expect(page.getByLabel("Your name")).toHaveAccessibleDescription(/24 characters/);
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Join").click();
  await expect(heading(page)).toHaveText("Lobby");
});

test("a removed player is told, and a full room offers its stage", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ maxPlayers: 2 })}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await manage(ana, "Ben", "Remove");
  await expect(heading(ben)).toHaveText("You were removed");

  await addBot(ana);
  await expect(ana.getByRole("heading", { name: "2 racers" })).toBeVisible();
  await submitJoinForm(ben, link, "Ben");
  await expect(heading(ben)).toHaveText("This room is full");
  await button(ben, "Watch instead").click();
  await expect(ana.getByRole("banner")).toContainText("1 watching");
});

test("a full room's password is typed once, to try again or to watch", async ({
  page,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ maxPlayers: 1, password: "sesame" })}`;
  for (const [visitor, outcome] of [
    [await newVisitor(), "Lobby"],
    [page, "This room is full"],
  ] as const) {
    await visitor.goto(link);
    await visitor.getByLabel("Room password").fill("sesame");
    await button(visitor, "Join").click();
    await expect(heading(visitor)).toHaveText(outcome);
  }
  await Promise.all([page.waitForEvent("websocket"), button(page, "Try again").click()]);
  await button(page, "Watch instead").click();
  await expect(heading(page)).toHaveText("Lobby");
});

test("a duplicated tab takes the seat, and the first can join as somebody else", async ({
  page,
  server,
}) => {
  await join(page, `r/${await server.createRoom()}`, "Ana");
  // Like a duplicated tab, a window opened by script starts with a copy of the tab's storage.
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(heading(page)).toHaveText("You are playing elsewhere");

  await button(page, "Join as another player").click();
  await button(page, "Join as someone else").click();
  const members = copy.getByRole("list", { name: "In the room" }).getByRole("listitem");
  await expect(members).toHaveText([/^Ana you/, /^Ana 2/]);

  await button(page, "Leave the room").click();
  await expect(members).toHaveCount(1);
  await expect(button(page, "Start a room")).toBeVisible();
});

test("a link works with a sentence's punctuation after it, or the sentence around it", async ({
  page,
  server,
}) => {
  const link = `${server.url}r/${await server.createRoom()}`;
  for (const [end, shown] of [
    [".", "Join the race"],
    ["),", "Join the race"],
    ["/watch).", "Lobby"],
  ] as const) {
    await page.goto(link + end);
    await expect(heading(page)).toHaveText(shown);
  }
  await page.goto("./");
  await page.getByLabel("Room code").fill(`Race me at ${link}, if you dare`);
  await button(page, "Join").click();
  await expect(heading(page)).toHaveText("Join the race");
});

test("a watcher types the password once, and again only when it changes", async ({
  page,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ password: "sesame" })}`;
  const enter = async (visitor: Page, password: string, how: string) => {
    await visitor.getByLabel("Room password").fill(password);
    await button(visitor, how).click();
    await expect(heading(visitor)).toHaveText("Lobby");
  };
  await page.goto(`${link}/watch`);
  await enter(page, "sesame", "Watch");
  await page.reload();
  await expect(heading(page)).toHaveText("Lobby");

  const host = await newVisitor();
  await host.goto(link);
  await enter(host, "sesame", "Join");
  await button(host, "More settings").click();
  await host.getByLabel("Room password").fill("barley");
  await button(host, "Save").click();
  await expect(host.getByRole("dialog")).toBeHidden();
  await page.reload();
  await expect(page.getByLabel("Room password")).toHaveAccessibleDescription(/password/i);
  await enter(page, "barley", "Watch");
});
