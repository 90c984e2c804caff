import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { becomePerson, createClub, dialog, joinClub, unfold } from "./support/people";
import { button, heading, resultRows } from "./support/room";
import { expect, test } from "./support/test";

const tableRows = (page: Page) => resultRows(page, "Table");

async function manage(page: Page, what: string, action: string): Promise<void> {
  await button(page, `Manage ${what}`).click();
  await button(page, action).dblclick();
  await expect(dialog(page)).toBeHidden();
}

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
