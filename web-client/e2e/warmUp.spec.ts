import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/test";

test("tic-tac-toe passes the wait, and gives way to the countdown", async ({ page, server }) => {
  await page.goto(`r/${await server.createRoom({ countdownSeconds: 10 })}`);
  await page.getByRole("button", { name: "Join", exact: true }).click();
  await page.getByText("Tic-tac-toe").click();
  const game = page.getByRole("group", { name: "Tic-tac-toe" });

  await game.getByRole("button", { name: "Centre: free" }).press("Enter");
  await expect(game.getByRole("button", { name: /^(Top|Bottom) (left|right): O$/ })).toHaveCount(1);
  await game.getByRole("button", { name: "Centre: X" }).press("Enter");
  await expect(page.getByText("That cell is taken.")).toBeVisible();
  await expectAccessible(page);

  const again = page.getByRole("button", { name: "Play again" });
  const free = game.getByRole("button", { name: "free" });
  while (!(await again.isVisible())) await free.first().click();
  await again.click();
  await expect(free).toHaveCount(9);

  await page.getByRole("button", { name: /alone/ }).click();
  await expect(page.getByText("Get ready")).toBeVisible();
  await expect(game).toBeHidden();
});
