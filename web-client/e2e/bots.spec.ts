import { addBot, button, heading, join, PHONE, resultRows, startRace } from "./support/room";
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

  await button(page, "Race a faster bot").dblclick();
  await button(page, "Give up").click();
  await button(page, "End the race for everyone").click();
  await button(page, "Back to the lobby").click();
  const members = page.getByRole("list", { name: "In the room" }).getByRole("listitem");
  await expect(members).toHaveText([/^Ana/, /level 2/]);
});

test("a name that must be put right does not lose the bot", async ({ page }) => {
  await page.goto("./");
  await page.getByLabel("Your name").fill("A".repeat(25));
  await button(page, "Race a bot").click();
  await expect(page.getByLabel("Your name")).toHaveAccessibleDescription(/24 characters/);
  await page.getByLabel("Your name").fill("Ana");
  await button(page, "Join").click();
  await expect(page.getByRole("img", { name: "Snail’s board" })).toBeVisible();
});

test("ten rivals on a phone have names that can be read", async ({ newVisitor, server }) => {
  const page = await newVisitor({ ...PHONE, viewport: { width: 360, height: 740 } });
  await join(page, `r/${await server.createRoom({ countdownSeconds: 0 })}`, "Ana");
  for (let bots = 0; bots < 10; bots++) await addBot(page);
  await startRace(page);
  const names = page.locator(".racer bdi");
  await expect(names.first()).toBeVisible();
  const shares = await names.evaluateAll((all) =>
    all.map((name) => name.clientWidth / name.scrollWidth),
  );
  expect(Math.min(...shares)).toBeGreaterThan(0.8);
});
