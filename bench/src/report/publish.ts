import { join } from "node:path";
import { $ } from "bun";
import { OUTPUT, REPOSITORY } from "../paths.ts";

const DOCS = join(REPOSITORY, "docs");
const PAGES = [
  join(DOCS, "performance.md"),
  join(DOCS, "cluster.md"),
  join(REPOSITORY, "bench", "README.md"),
];
const CHARTS: Record<string, { file: string; shows: string }> = {
  compare: { file: "performance.svg", shows: "CPU, delay and memory" },
  fair: { file: "fair-time.svg", shows: "How often the faster solver wins, by their lead" },
};

/** Puts each report that exists between its markers, and the charts beside the manual. */
export async function publish(): Promise<void> {
  for (const page of PAGES) await fill(Bun.file(page));
  for (const [command, { file }] of Object.entries(CHARTS)) {
    const chart = Bun.file(join(OUTPUT, `${command}.svg`));
    if (await chart.exists()) await Bun.write(join(DOCS, file), chart);
  }
  // The formatter's check covers the benchmark's own page.
  await $`npm run format`.cwd(join(REPOSITORY, "bench")).quiet();
}

async function fill(page: Bun.BunFile): Promise<void> {
  let text = await page.text();
  for (const [section, command = ""] of text.matchAll(/<!-- bench ([\w-]+) -->.*?<!-- end -->/gs)) {
    const report = Bun.file(join(OUTPUT, `${command}.md`));
    if (!(await report.exists())) continue;
    const chart = CHARTS[command];
    const image = chart ? `![${chart.shows}](${chart.file})\n\n` : "";
    const filled = `<!-- bench ${command} -->\n${image}${await report.text()}<!-- end -->`;
    text = text.replace(section, () => filled);
    console.error(`Published ${command}`);
  }
  await page.write(text);
}
