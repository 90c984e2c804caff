import type { Page } from "@playwright/test";
import { heading } from "./support/room";
import { expect, test } from "./support/test";

const notice = (page: Page) => page.getByText("This browser is too old for Fifteen Race.");

/** Misspells a feature in the style sheets, which makes it as unknown as in an old browser. */
async function withoutFeature(page: Page, feature: string): Promise<void> {
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replaceAll(feature, feature.replace(/[a-z]/, "x"));
    await route.fulfill({ contentType: "text/css", body });
  });
}

// A style sheet may still be on its way when a test has seen enough.
test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

for (const [browser, feature] of [
  ["Safari 16.3", "1lh"],
  ["Chrome 110", "color-mix("],
  ["Firefox 120", ":has("],
] as const) {
  test(`a browser that lacks what ${browser} lacks is told that it is too old`, async ({
    page,
  }) => {
    await withoutFeature(page, feature);
    await page.goto("./");
    await expect(notice(page)).toBeVisible();
    await expect(page.locator("h1")).toBeAttached();
    await expect(page.locator("h1")).toBeHidden();
  });
}

test("an old browser is told even if it cannot run the script", async ({ page }) => {
  await withoutFeature(page, ":has(");
  await page.route("**/*.js", (route) => route.abort());
  await page.goto("./");
  await expect(notice(page)).toBeVisible();
});

test("neither a current browser nor an overlay shows the notice", async ({ page, server }) => {
  await page.goto("./");
  await expect(heading(page)).toBeVisible();
  await expect(notice(page)).toBeHidden();

  await withoutFeature(page, "color-mix(");
  await page.goto(`r/${await server.createRoom()}/overlay`);
  await expect(page.locator(".overlay")).toBeVisible();
  await expect(notice(page)).toBeHidden();
});
