import type { Page } from "@playwright/test";
import { solve } from "../e2e/support/solve";
import { expect, test } from "../e2e/support/test";
import { toJson } from "../src/model/history/exporting";
import { aSolve } from "../src/model/history/fixtures/solves";
import { costOf } from "./trace";

const SOLVES = 10_000;
const RUNS = 5;

// All of one puzzle, which is the most work for the averages and the chart.
const file = toJson(
  Array.from({ length: SOLVES }, (_, i) => aSolve(i, { timeMs: 15_000 + ((i * 7919) % 20_000) })),
);

test(`a history of ${SOLVES} solves`, async ({ browser, newVisitor }) => {
  const figures: Record<string, number[]> = {};
  const note = (what: string, ms = Number.NaN) => {
    figures[what] = [...(figures[what] ?? []), ms];
  };

  for (let run = 0; run < RUNS; run++) {
    const page = await newVisitor();
    await page.goto("practice/history");
    const picker = page.locator("input[type=file]");
    await picker.evaluate((input) =>
      input.addEventListener("input", () => performance.mark("from")),
    );
    await picker.setInputFiles({
      name: "h.json",
      mimeType: "application/json",
      buffer: Buffer.from(file),
    });
    await page.getByRole("button", { name: "Add to my history" }).click();
    note("import", await msUntil(page, "Imported 10,000 solves."));

    await page.reload({ waitUntil: "commit" });
    note("open the history", await msUntil(page, "Time, solve by solve"));

    await page.goto("practice");
    await expect(page.getByRole("listitem")).not.toHaveCount(0);
    const { keys } = await costOf(browser, page, async () => {
      await solve(page);
      await expect(page.getByRole("status")).toContainText("Solved");
    });
    note("script for a move", median(keys));
    note("script for the winning move", keys.at(-1));
    await page.close();
  }

  for (const [what, values] of Object.entries(figures)) {
    const range = `${Math.min(...values).toFixed(1)} to ${Math.max(...values).toFixed(1)}`;
    console.log(`  ${what.padEnd(28)} ${median(values).toFixed(1)} ms (${range})`);
  }
});

/** From the mark "from", or else the start of the page's load, to the frame that shows `text`. */
async function msUntil(page: Page, text: string): Promise<number> {
  const waited = await page.waitForFunction((text) => {
    const from = performance.getEntriesByName("from")[0]?.startTime ?? 0;
    return document.body?.textContent?.includes(text) ? performance.now() - from : 0;
  }, text);
  return waited.jsonValue();
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
