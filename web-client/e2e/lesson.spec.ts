import { expectAccessible } from "./support/axe";
import { clickSteps, ownBoard, shown } from "./support/solve";
import { expect, test } from "./support/test";

test("the lesson leads through a 3×3, pair by pair", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("learn");
  const title = page.getByRole("heading", { level: 1 });
  await expect(title).toHaveText("Bring 1 to its corner");
  await expectAccessible(page);

  await clickSteps(page, "URDL");
  await expect(title).toHaveText("Park 2 in the far corner");
  const reached = await shown(ownBoard(page));
  await page.reload();
  await expect(title).toHaveText("Park 2 in the far corner");
  await expect(ownBoard(page)).toHaveAttribute("data-board", reached);

  const titles = new Set<string | null>();
  for (let moves = 0; moves < 100 && !titles.has("You solved it!"); moves++) {
    const before = await shown(ownBoard(page));
    await page.keyboard.press("h");
    await expect(ownBoard(page)).not.toHaveAttribute("data-board", before);
    titles.add(await title.textContent());
  }
  expect([...titles].slice(-6)).toEqual([
    "Put 3 under 2",
    "Slide the pair home",
    "Park 7 where 4 belongs",
    "Put 4 beside 7",
    "Turn the last three",
    "You solved it!",
  ]);

  await page.getByRole("link", { name: "Try one alone" }).click();
  await expect(page.getByRole("heading", { name: "Practice: 3×3" })).toBeVisible();
});
