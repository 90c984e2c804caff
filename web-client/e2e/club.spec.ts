import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import {
  becomePerson,
  createClub,
  dialog,
  downloaded,
  joinClub,
  privateLink,
  takeLink,
  unfold,
} from "./support/people";
import { button, giveUp, heading, PHONE, resultRows, startRace } from "./support/room";
import { ownBoard, solve } from "./support/solve";
import { expect, test } from "./support/test";

/** Two zones exactly a day apart, in which midnight does not fall within the test. */
const [FIRST_DAY, SECOND_DAY] =
  new Date().getUTCHours() === 9
    ? ["Pacific/Pago_Pago", "Pacific/Tongatapu"]
    : ["Pacific/Honolulu", "Pacific/Kiritimati"];

const tableRows = (page: Page) => resultRows(page, "Table");
const dailyRows = (page: Page) => resultRows(page, "Today’s standings");

async function playDaily(page: Page): Promise<void> {
  await button(page, "Play today’s board").click();
  await button(page, "Start").click();
  await solve(page);
  await page.getByRole("link", { name: "Back to the club" }).click();
  await expect(page.getByText("You have had your try.")).toBeVisible();
}

async function manage(page: Page, what: string, action: string): Promise<void> {
  await button(page, `Manage ${what}`).click();
  await button(page, action).dblclick();
  await expect(dialog(page)).toBeHidden();
}

test("a club lasts over two days and a restart, with one member on two devices", async ({
  newVisitor,
  startServer,
}) => {
  const server = await startServer();
  const ana = await newVisitor({ timezoneId: FIRST_DAY });
  const [phone, laptop] = [await newVisitor(PHONE), await newVisitor({ colorScheme: "dark" })];

  await ana.goto(`${server.url}me`);
  await button(ana, "Start a club").click();
  await ana.getByLabel("Club name").fill("<b>Lunch</b>");
  await ana.getByLabel("Your name").fill("Ana");
  await button(ana, "Make the club").dblclick();
  await expect(heading(ana)).toHaveText("<b>Lunch</b>");
  await button(ana, "Invite").click();
  await joinClub(phone, await takeLink(ana), "=Ben");

  await button(ana, "Race now").click();
  await expect(phone.getByText("Ana is in the room")).toBeVisible();
  await button(phone, "Race now").click();
  await startRace(ana, phone);
  await giveUp(ana);
  await solve(phone);
  await expect(resultRows(ana)).toHaveCount(2);
  await Promise.all([ana.goBack(), phone.goBack()]);
  await playDaily(phone);
  await expect(dailyRows(ana)).toHaveText([/^1=Ben/]);
  // Her try is still to come, and a replay would give the board away.
  await expect(dailyRows(ana).getByRole("link")).toHaveCount(0);
  await expectAccessible(phone);

  await laptop.goto(await privateLink(phone, server));
  await expect(heading(laptop)).toHaveText("=Ben");
  expect(laptop.url()).toBe(`${server.url}me`);
  await laptop.getByRole("link", { name: "Fifteen Race" }).click();
  await laptop.getByRole("link", { name: "<b>Lunch</b>" }).click();
  await expect(laptop.getByText("You have had your try.")).toBeVisible();

  await server.kill();
  await expect(ana.getByText("Reconnecting…")).toBeVisible();
  await server.start();
  await button(ana, "Club settings").click();
  await ana.getByLabel("Time zone").selectOption(SECOND_DAY);
  await button(ana, "Save").click();

  await playDaily(laptop);
  await expect(dailyRows(laptop)).toHaveText([/^1=Benyou · 2-day streak/]);
  await laptop.getByRole("radio", { name: "All time" }).check();
  await expect(tableRows(laptop)).toHaveText([/^1=Benyou11\d+$/, /^2Anaowner10\d+$/]);
  await expect(resultRows(laptop, "Best times")).toHaveText([/^1=Benyou–\d/]);
  await button(laptop, "Ana").click();
  await expect(resultRows(laptop, "Head to head")).toHaveText(["=Ben01"]);
  await expectAccessible(laptop);
  await laptop.keyboard.press("Escape");
  await laptop.getByRole("link", { name: "Watch yesterday’s replay" }).click();
  await expect(heading(laptop)).toContainText("=Ben");

  await unfold(ana, "Past races");
  expect(await downloaded(ana, "Download as CSV")).toContain("'=Ben");
  await ana.getByRole("radio", { name: "All time" }).check();
  await manage(ana, "this race", "Void this race");
  await expect(ana.getByRole("link", { name: /=Ben won in .* Void/ })).toBeVisible();
  await expect(tableRows(ana)).toHaveText([/00–$/, /00–$/]);
});

test("a daily room leads back to its own club, of two with one name", async ({ page, server }) => {
  await becomePerson(page, server, "Ana");
  const links = [await createClub(page, server, "Maths"), await createClub(page, server, "Maths")];
  for (const link of links) {
    await page.goto(link);
    await button(page, "Play today’s board").click();
    await expect(button(page, "Start")).toBeVisible();
    await page.reload();
    const back = page.getByRole("link", { name: "Back to the club" });
    await expect(back).toHaveJSProperty("href", link);
  }
});

test("going back in the middle of a daily try does not lose it", async ({ page, server }) => {
  await becomePerson(page, server, "Ana");
  await page.goto(await createClub(page, server, "Maths"));
  await button(page, "Play today’s board").click();
  await button(page, "Start").click();
  await expect(ownBoard(page)).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Back to your try" }).click();
  await solve(page);
  await page.getByRole("link", { name: "Back to the club" }).click();
  await expect(dailyRows(page)).toHaveText([/^1Ana/]);
  await expect(page.getByText("You have had your try.")).toBeVisible();
});

test("an owner blocks, closes and hands over, and each refusal is explained", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  await becomePerson(ana, server, "Ana");
  const link = await createClub(ana, server, "Class 4");
  const ben = await newVisitor();
  await joinClub(ben, link, "Ben");
  await ana.goto(link);

  await manage(ana, "Ben", "Remove and block");
  await button(ben, "Join the club").click();
  await expect(ben.getByRole("alert")).toHaveText("You were removed from this club.");
  await expectAccessible(ben);
  await button(ana, "Club settings").click();
  await unfold(ana, "Blocked people");
  await button(ana, "Lift the block").click();
  await expect(ana.getByText("Nobody is blocked.")).toBeVisible();
  await expectAccessible(ana);
  await button(ben, "Join the club").click();
  await expect(button(ben, "Race now")).toBeVisible();
  await expect(button(ben, "Manage Ana")).toHaveCount(0);

  await ana.getByLabel("Club name").fill("Class 5");
  await ana.getByLabel("Open to newcomers").uncheck();
  await button(ana, "Save").click();
  await expect(ana.getByText("2 members · closed to newcomers")).toBeVisible();
  await manage(ana, "Ben", "Make admin");
  await expect(tableRows(ana)).toContainText(["Benadmin"]);
  await manage(ana, "Ben", "Hand the club over");
  await expect(tableRows(ana)).toContainText(["Benowner"]);

  await button(ana, "Club settings").click();
  await button(ana, "Leave the club…").click();
  await button(ana, "Leave the club").click();
  await expect(button(ana, "Start a room")).toBeVisible();
  await expect(ana.getByRole("list", { name: "Your clubs" })).toBeHidden();
  await ana.goto(link);
  await expect(heading(ana)).toHaveText("This club is closed");

  await ben.reload();
  await expect(heading(ben)).toHaveText("Class 5");
  await button(ben, "Club settings").click();
  await button(ben, "Delete the club…").click();
  await button(ben, "Delete the club").click();
  await expect(heading(ana)).toHaveText("This club is not here");
});
