import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { toJson } from "../src/model/history/exporting";
import { aSolve } from "../src/model/history/fixtures/solves";
import { expectAccessible } from "./support/axe";
import { exported, writeDatabase } from "./support/history";
import { solutionOf } from "./support/solution";
import { ownBoard, pressSteps, shown, solve } from "./support/solve";
import { expect, test } from "./support/test";

const fixture = (name: string) =>
  readFile(resolve(import.meta.dirname, "../src/model/history/fixtures", name), "utf8");
const SHORT = "practice?size=3x3&deal=walk&depth=6";

const stored = JSON.parse(await fixture("version-1.json"));
const listed = (page: Page) => page.getByRole("list", { name: /solves/i }).getByRole("listitem");

function importText(page: Page, text: string | Buffer): Promise<void> {
  const file = { name: "history.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

const confirmImport = (page: Page) =>
  page.getByRole("button", { name: "Add to my history" }).click();

test("a history of version 1 opens, and moves to another browser whole", async ({
  page,
  newVisitor,
}) => {
  await writeDatabase(page, 1, stored.solves);
  await page.goto("practice/history");
  await expect(page.getByRole("row", { name: "4×4 2 27.14 104 3.8" })).toBeVisible();
  const json = await exported(page, "JSON");
  expect(JSON.parse(json)).toEqual(stored);
  expect(await exported(page, "CSV")).toContain("27140,104,71,3.832,false,false,,,friday");

  const other = await newVisitor({ viewport: { width: 320, height: 568 }, colorScheme: "dark" });
  await other.goto("practice/history");
  await importText(other, json);
  await confirmImport(other);
  await expect(other.getByRole("status")).toHaveText("Imported 5 solves.");
  await importText(other, json);
  await expect(other.getByRole("status")).toHaveText("Imported 0 solves. Skipped 5 duplicates.");
  await importText(other, json.replaceAll('"id":"', '"id":"new').replace("41300", '"soon"'));
  await expect(other.getByRole("status")).toHaveText(
    /^Solve 5 has "soon" .* Nothing was changed\.$/,
  );
  await expectAccessible(other);

  await other.reload();
  expect(JSON.parse(await exported(other, "JSON"))).toEqual(stored);
});

test("csTimer's solves are shown, then added, and only once", async ({ page }) => {
  const [dialog, status] = [page.getByRole("dialog"), page.getByRole("status")];
  const csv = await fixture("cstimer.csv");
  await page.goto("practice/history");
  await importText(page, await fixture("cstimer.txt"));
  await expect(dialog.getByRole("listitem")).toHaveText([
    /^3×31 solve/,
    /^4×45 solves · best 39.20/,
  ]);
  await expect(dialog).toContainText("“Cube” (2 solves)");
  await expect(listed(page)).toHaveCount(0);
  await expectAccessible(page);
  await confirmImport(page);
  await expect(status).toContainText("Imported 6 solves.");

  await importText(page, csv.replaceAll("2026-03-04", "3/4/2026"));
  await dialog.getByRole("button", { name: "March 4, 2026" }).click();
  await expect(status).toHaveText("Imported 0 solves. Skipped 5 duplicates.");

  await page.reload();
  await expect(page.getByRole("row", { name: "4×4 5 39.20 – –" })).toBeVisible();
  await page.getByRole("link", { name: "Retry" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("3×3, pasted");
});

const accented = [aSolve(0, { seed: "café" }), aSolve(1, { timeMs: null })];
const windowsText = toJson(accented).replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(text, "utf16le");

for (const [encoding, bytes] of Object.entries({
  "UTF-8 with a byte-order mark": Buffer.from(`\uFEFF${windowsText}`),
  "UTF-16LE with a byte-order mark": utf16(`\uFEFF${windowsText}`),
  "UTF-16BE with a byte-order mark": utf16(`\uFEFF${windowsText}`).swap16(),
  "UTF-16LE": utf16(windowsText),
  "UTF-16BE": utf16(windowsText).swap16(),
})) {
  test(`an import reads a file saved again as ${encoding}`, async ({ page }) => {
    await page.goto("practice/history");
    await importText(page, bytes);
    await confirmImport(page);
    await expect(page.getByRole("status")).toHaveText("Imported 2 solves.");
    expect(JSON.parse(await exported(page, "JSON")).solves).toEqual(accented);
  });
}

test("an import refuses a legacy code page, but not a seed that holds U+FFFD", async ({ page }) => {
  await page.goto("practice/history");
  await importText(page, Buffer.from(windowsText, "latin1"));
  await expect(page.getByRole("status")).toContainText("save it as UTF-8");
  await importText(page, toJson([aSolve(0, { seed: "caf\uFFFD" })]));
  await confirmImport(page);
  await expect(page.getByRole("status")).toHaveText("Imported 1 solve.");
});

test("two tabs keep each other's solves, and one closed midway abandons its own", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(SHORT);
  for (const tab of [page, other]) await solve(tab);
  for (const tab of [page, other]) await expect(listed(tab)).toHaveCount(2);

  await other.reload();
  await expect(listed(other)).toHaveCount(2);
  await pressSteps(other, solutionOf(await shown(ownBoard(other))).slice(0, 1));
  await expect(async () => {
    await page.reload();
    await expect(listed(page)).toHaveCount(3, { timeout: 3000 });
  }).toPass();
  await other.close();

  await page.goto("practice/history");
  await expect(listed(page)).toHaveText([/^Abandoned/, /^[\d.]+ s/, /^[\d.]+ s/]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Delete this solve" }).first().click();
  await expect(listed(page)).toHaveCount(2);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(listed(page)).toHaveCount(3);
});

test("a newer release's history is left alone, and practice goes on", async ({ page }) => {
  await writeDatabase(page, 99, stored.solves);
  await page.goto(SHORT);
  await solve(page);
  await expect(page.getByRole("status")).toHaveText(/Solved in .* not keeping your history/);
  await expect(listed(page)).toHaveCount(1);
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({
    name: "fifteen.history",
    version: 99,
  });
});
