import { addBot, button, heading, join, resultRows, startRace } from "./support/room";
import { ownBoard, shown, solve } from "./support/solve";
import { expect, test } from "./support/test";

test("one click on the home page races a bot, which is marked as one", async ({ page }) => {
  await page.goto("./");
  await button(page, "Race a bot").click();
  const mark = page.getByRole("img", { name: "bot", exact: true });
  const itsBoard = page
    .getByRole("listitem")
    .filter({ has: mark })
    .getByRole("img", { name: /board$/ });
  await expect(itsBoard).toBeVisible();
  await expect(itsBoard).not.toHaveAttribute("data-board", await shown(ownBoard(page)));
});

test("a win over a bot is measured against the best, and a faster bot is offered", async ({
  page,
  server,
}) => {
  const settings = { width: 3, height: 3, deal: "classic", countdownSeconds: 0 };
  await join(page, `r/${await server.createRoom(settings)}`, "Ana");
  await addBot(page);
  await startRace(page);
  const steps = await solve(page);
  await button(page, "Skip to the results").click();

  await expect(heading(page)).toHaveText(/^You win in/);
  await expect(page.getByText("The shortest solution takes 30 moves.")).toBeVisible();
  const moves = resultRows(page).getByRole("cell").first();
  await expect(moves).toHaveText(`${steps.length} +${steps.length - 30}`);

  await button(page, "Race a faster bot").click();
  await button(page, "Give up").click();
  await button(page, "End the race for everyone").click();
  await button(page, "Back to the lobby").click();
  const members = page.getByRole("list", { name: "In the room" }).getByRole("listitem");
  await expect(members).toHaveText([/^Ana/, /level 2/]);
});
