import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";

export async function exported(page: Page, format: string): Promise<string> {
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: `Export ${format}` }).click();
  return readFile(await (await saving).path(), "utf8");
}

/** Writes the browser's database by hand, as the release with this `version` would have. */
export async function writeDatabase(page: Page, version: number, solves: object[]): Promise<void> {
  await page.goto("healthz");
  await page.evaluate(
    async ({ version, solves }) => {
      const opening = indexedDB.open("fifteen.history", version);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("solves", { keyPath: "id" });
        for (const solve of solves) store.put(solve);
      };
      await new Promise((opened) => opening.addEventListener("success", opened));
      opening.result.close();
    },
    { version, solves },
  );
}
