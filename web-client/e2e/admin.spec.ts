import { expectAccessible } from "./support/axe";
import { becomePerson, createClub, unfold } from "./support/people";
import { recordedRace } from "./support/recordedRace";
import { button, EASY_BOARD, heading } from "./support/room";
import { expect, test } from "./support/test";

test("the operator closes a room, deletes a club and takes a name out", async ({
  page,
  startServer,
}) => {
  const server = await startServer({ FIFTEEN_ADMIN_PASSWORD: "for the operator" });
  const race = await recordedRace(page, server, { board: EASY_BOARD }, () => ({ Ana: "LL" }));
  await becomePerson(page, server, "Mei");
  await createClub(page, server, "Rude name");
  const logIn = async (password: string) => {
    await page.getByLabel("Operator’s password").fill(password);
    await button(page, "Log in").click();
  };

  await page.goto(`${server.url}admin`);
  await logIn("a guess");
  await expect(page.getByRole("alert")).toContainText("password");
  await logIn("for the operator");
  await expect(heading(page)).toHaveText("This server");

  await unfold(page, "Take a name out of the records");
  await page.getByLabel("Link of a replay").fill(`${server.url}replay/${race}`);
  await button(page, "Find its racers").click();
  const racers = page.getByRole("list", { name: "Racers" }).getByRole("listitem");
  await expect(racers).toHaveText([/^Ana/, /^Ben/]);
  await expectAccessible(page);
  await racers.first().getByRole("button").click();
  await button(page, "From this race").click();
  await expect(racers).toHaveText([/^(?!Ana)/, /^Ben/]);

  await button(page, "Close").click();
  await button(page, "Close the room").click();
  await expect(page.getByText("No room is open.")).toBeVisible();
  await button(page, "Delete").click();
  await button(page, "Delete the club").click();
  await expect(page.getByText("There is no club.")).toBeVisible();
});
