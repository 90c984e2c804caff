import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/test";
import { PracticeBoard } from "./practiceBoard";

async function choose(page: Page, ...options: string[]): Promise<void> {
  await page.getByRole("button", { name: "Preferences" }).click();
  for (const name of options) await page.getByRole("radio", { name, exact: true }).check();
}

test("the dialog passes axe in both themes, on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme: "dark" });
  await PracticeBoard.open(page);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await choose(page);
  await page.getByText("Change keys").click();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Light" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expectAccessible(page);
  const overflow = await page
    .getByRole("dialog")
    .evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(overflow).toBe(0);
});

test("choices show at once, reach other tabs and outlast a reload", async ({ page, context }) => {
  const practice = await PracticeBoard.open(page);
  const other = await PracticeBoard.open(await context.newPage());
  await choose(page, "Dark", "Rows", "1–F");
  await page.getByRole("checkbox", { name: "Show moves", exact: true }).uncheck();
  await page.keyboard.press("Escape");
  await expect(page.getByText("0 moves")).toBeHidden();
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");

  await page.reload();
  await expect(practice.grid.getByRole("gridcell").first()).toHaveText("F");
  await expect.poll(() => practice.colourAt(0, 0)).toBe("#8fb8ff");
});

test("everything works where storage is blocked", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  const practice = await PracticeBoard.open(page);
  await choose(page, "The gap");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await practice.expectPlayed("R");
});

test("one's own image is cut into the tiles, and never leaves the device", async ({ page }) => {
  const practice = await PracticeBoard.open(page);
  const sent: string[] = [];
  page.on("request", (request) => request.postData() && sent.push(request.url()));
  await choose(page);
  const picker = page.locator("input[type=file]");

  await picker.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect(page.getByRole("alert")).toContainText("cannot read that file");

  const blackOverWhite = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
    <rect width="400" height="200"/></svg>`;
  await picker.setInputFiles({
    name: "a.svg",
    mimeType: "image/svg+xml",
    buffer: Buffer.from(blackOverWhite),
  });
  await expect(page.getByRole("radio", { name: "Picture" })).toBeChecked();

  await page.reload();
  // Tile 15 comes from the bottom half, and tile 2 from the top.
  const firstTwo = async () => [await practice.colourAt(0, 0.4), await practice.colourAt(1, 0.4)];
  await expect.poll(firstTwo).toEqual(["#ffffff", "#000000"]);
  expect(sent).toEqual([]);

  await choose(page);
  await page.getByRole("button", { name: "Remove image" }).click();
  await expect.poll(firstTwo).not.toContain("#000000");
});
