import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import {
  button,
  heading,
  join,
  manage,
  PHONE,
  QUICK,
  startRace,
  submitJoinForm,
} from "./support/room";
import { ownBoard, pressSteps, solve } from "./support/solve";
import { expect, test } from "./support/test";

const members = (page: Page) =>
  page.getByRole("list", { name: "In the room" }).getByRole("listitem");
const chat = (page: Page) => page.getByRole("log", { name: "Chat" });

async function say(page: Page, text: string): Promise<void> {
  await page.getByLabel("Message").fill(text);
  await button(page, "Send").click();
  await expect(chat(page)).toContainText(text);
}

async function startRoom(page: Page, name: string): Promise<string> {
  await page.goto("./");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start a room").click();
  await expect(heading(page)).toHaveText("Lobby");
  return page.url();
}

test("a newcomer owns the room that they start, on any device", async ({
  page: ana,
  newVisitor,
}) => {
  const link = await startRoom(ana, "Ana");
  const ben = await newVisitor();
  await join(ben, link, "Ben");
  await manage(ana, "Ben", "Make host");
  await button(ben, "Manage Ana").click();
  await expect(ben.getByRole("dialog").getByRole("button")).toHaveText(["", "Make host"]);
  await button(ana, "Host again").click();
  await expect(members(ana).first()).toContainText("host");

  const phone = await newVisitor(PHONE);
  await phone.context().addCookies(await ana.context().cookies());
  await phone.goto(link);
  await expect(heading(phone)).toHaveText("Carry on as Ana, or join as someone else?");
  await expectAccessible(phone);
  await button(phone, "Carry on as Ana").click();
  await expect(heading(ana)).toHaveText("You are playing elsewhere");
  await expect(heading(phone)).toHaveText("Lobby");
  await phone.reload();
  await expect(members(phone)).toHaveText([/^Ana youhost/, /^Ben/]);
});

test("whoever cannot be made a person still races", async ({ page }) => {
  await page.route("**/api/people", (route) => route.abort());
  await startRoom(page, "Ana");
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();
});

test("the host keeps order during a race", async ({ page: ana, newVisitor, server }) => {
  const link = `r/${await server.createRoom(QUICK)}`;
  const [rude, late] = [await newVisitor(), await newVisitor()];
  await join(ana, link, "Ana");
  await join(rude, link, "Rude");
  await say(rude, "boo");
  await startRace(ana, rude);

  await button(ana, "Manage the room").click();
  await expectAccessible(ana);
  await manage(ana, "Rude", "Give a friendly name");
  await expect(rude.getByText("The host changed your name to")).toBeVisible();
  await expect(ana.locator("body")).not.toContainText("Rude");
  await button(ana, "Close the door").dblclick();
  await submitJoinForm(late, link, "Mei");
  await expect(heading(late)).toHaveText("The door is closed");
  await button(ana, "Open the door").click();

  await members(ana).last().getByRole("button").click();
  await button(ana, "Remove and block").click();
  await expect(heading(rude)).toHaveText("You were removed");
  await submitJoinForm(rude, link, "Nice");
  await expect(heading(rude)).toHaveText("You cannot join this room");
  await rude.goto(`${link}/overlay`);
  await expect(rude.getByText("You are blocked from this room")).toBeVisible();
  await button(late, "Try again").click();
  await expect(late.getByText("You are in the next race")).toBeVisible();
});

test("a full room becomes a classroom", async ({ page: teacher, newVisitor, server }) => {
  const link = `r/${await server.createRoom({ maxPlayers: 1 })}`;
  const pupil = await newVisitor(PHONE);
  await join(teacher, link, "Ms Lee");
  await say(teacher, "Welcome");
  await submitJoinForm(pupil, link, "Rude");
  await expect(teacher.getByText("someone was turned away")).toBeVisible();
  await teacher.getByText("Door, chat and classroom").click();
  await button(teacher, "Start a class").click();
  await expect(teacher.getByText("someone was turned away")).toBeHidden();

  await button(pupil, "Try again").click();
  await expect(members(teacher)).toHaveCount(2);
  const given = await members(teacher).last().locator("bdi").innerText();
  expect(given).not.toBe("Rude");
  await expect(pupil.getByText("Your name here is")).toContainText(given);
  await expect(pupil.getByLabel("Message")).toBeHidden();
  await expect(chat(pupil)).toHaveText("Ms Lee Welcome");

  await pupil.context().setOffline(true);
  await expect(pupil.getByText("Reconnecting…")).toBeVisible();
  await say(teacher, "Ready?");
  await pupil.context().setOffline(false);
  await expect(chat(pupil).locator("p")).toHaveText(["Ms Lee Welcome", "Ms Lee Ready?"]);
  await button(teacher, "Clear").click();
  await expect(pupil.getByText("The chat is off.")).toBeVisible();
});

test("a race becomes a club, whose daily board is one button", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, graceSeconds: 0 })}`;
  const ben = await newVisitor(PHONE);
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await startRace(ana, ben);
  await pressSteps(ana, "LL");
  await button(ana, "Make this a club").click();
  await expect(button(ben, "Make this a club")).toBeHidden();
  await ana.getByLabel("Club name").fill("Fridays");
  await button(ana, "Make the club").click();
  await expect(ana.getByRole("region", { name: "Club" })).toContainText("Fridays");

  await ben.getByRole("link", { name: "Club page" }).click();
  await expect(heading(ben)).toHaveText("Fridays");
  await ben.getByRole("button", { name: /today’s board/i }).click();
  await expect(ben.getByRole("main").getByRole("button")).toHaveText(["Start"]);
  await expectAccessible(ben);
  await button(ben, "Start").click();
  await solve(ben);
  await expect(heading(ben)).toContainText("You solve it in");
  await ben.getByRole("link", { name: "Back to the club" }).click();
  await expect(heading(ben)).toHaveText("Fridays");
});
