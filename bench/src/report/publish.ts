import { join } from "node:path";
import { OUTPUT, REPOSITORY } from "../paths.ts";

const DOCS = join(REPOSITORY, "docs");
const PAGES = [join(DOCS, "performance.md"), join(REPOSITORY, "bench", "README.md")];

/** Puts each report that exists between its markers, and the chart beside the manual. */
export async function publish(): Promise<void> {
  for (const page of PAGES) await fill(Bun.file(page));
  const chart = Bun.file(join(OUTPUT, "compare.svg"));
  if (await chart.exists()) await Bun.write(join(DOCS, "performance.svg"), chart);
}

async function fill(page: Bun.BunFile): Promise<void> {
  let text = await page.text();
  for (const [section, command] of text.matchAll(/<!-- bench ([\w-]+) -->.*?<!-- end -->/gs)) {
    const report = Bun.file(join(OUTPUT, `${command}.md`));
    if (!(await report.exists())) continue;
    const chart = command === "compare" ? "![CPU, delay and memory](performance.svg)\n\n" : "";
    const filled = `<!-- bench ${command} -->\n${chart}${await report.text()}<!-- end -->`;
    text = text.replace(section, () => filled);
    console.error(`Published ${command}`);
  }
  await page.write(text);
}
