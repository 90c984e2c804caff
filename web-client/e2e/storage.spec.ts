import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { exported, writeDatabase } from "./support/history";
import { boardOf, button, join, QUICK, startRace } from "./support/room";
import { ownBoard } from "./support/solve";
import { expect, test } from "./support/test";

type Area = "localStorage" | "sessionStorage";

// All that release 71c6dd2 had stored after two practice games, one race and a step of a second.
// Never edit it: a new version of the storage gets a fixture of its own.
const version1 = JSON.parse(
  await readFile(new URL("fixtures/browser-storage-1.json", import.meta.url), "utf8"),
);
const saved = (key: string) => JSON.parse(version1.localStorage[`fifteen.${key}`]).data;

async function writeStorage(page: Page, area: Area, entries: object): Promise<void> {
  await page.goto("healthz");
  await page.evaluate(({ area, entries }) => void Object.assign(window[area], entries), {
    area,
    entries,
  });
}

test("storage version 1 gives back the name, setup, preferences, picture and history", async ({
  page,
}) => {
  await writeStorage(page, "localStorage", version1.localStorage);
  await writeDatabase(page, version1.indexedDB.version, version1.indexedDB.rows);

  await page.goto("./");
  await expect(page.getByLabel("Your name")).toHaveValue("Zoë");

  await page.goto("practice/history");
  await expect(page.getByRole("button", { name: "Export JSON" })).toBeEnabled();
  const { solves } = JSON.parse(await exported(page, "JSON"));
  expect(solves).toHaveLength(3);
  expect(solves).toEqual(expect.arrayContaining(version1.indexedDB.rows));

  await page.goto("practice");
  await expect(ownBoard(page).getByRole("gridcell")).toHaveCount(5 * 3);
  await expect(page.getByText("5×3 marathon of 4, depth 12").first()).toBeVisible();

  await button(page, "Preferences").click();
  for (const name of ["Dark", "1–F", "Picture", "Slow"]) {
    await expect(page.getByRole("radio", { name, exact: true })).toBeChecked();
  }
  await expect(button(page, "Remove image")).toBeVisible();
  // A change writes back every preference that was read, including those with no control in view.
  await page.getByLabel("Show the clock").click();
  const written = await page.evaluate(() => localStorage.getItem("fifteen.preferences") ?? "");
  expect(JSON.parse(written).data).toMatchObject({ ...saved("preferences"), showClock: false });
});

for (const area of ["sessionStorage", "localStorage"] as const) {
  test(`a seat in ${area} version 1 resumes, with its unsent step`, async ({
    page,
    server,
    newVisitor,
  }) => {
    const code = await server.createRoom(QUICK);
    const [earlier, ben] = [await newVisitor(), await newVisitor()];
    await join(earlier, `r/${code}`, "Zoë");
    await join(ben, `r/${code}`, "Ben");
    await startRace(earlier, ben);
    await earlier.goto("healthz");
    const seats = await earlier.evaluate(() => sessionStorage.getItem("fifteen.seats") ?? "");
    await expect(ben.locator(".racer")).toHaveAttribute("data-news", "Away");

    // The fixture's room is long gone, so its three random ids give way to those of a live seat.
    const [[old], [live]] = [saved("seats"), JSON.parse(seats).data];
    const entry = version1[area]["fifteen.seats"]
      .replace(old.code, live.code)
      .replace(old.token, live.token)
      .replace(old.trail.race, live.trail.race);
    await writeStorage(page, area, { "fifteen.seats": entry });

    await page.goto(`r/${code}`);
    await expect(ownBoard(page)).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
    await expect(boardOf(ben, "Zoë")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
  });
}
