import { join } from "node:path";
import { OUTPUT, REPOSITORY } from "../paths.ts";

const DOCS = join(REPOSITORY, "docs");

/** Puts each report that exists between its markers in the manual, and the chart beside it. */
export async function publish(): Promise<void> {
  const page = Bun.file(join(DOCS, "performance.md"));
  let text = await page.text();
  for (const [section, command] of text.matchAll(/<!-- bench (\w+) -->.*?<!-- end -->/gs)) {
    const report = Bun.file(join(OUTPUT, `${command}.md`));
    if (!(await report.exists())) continue;
    const chart = command === "compare" ? "![CPU, delay and memory](performance.svg)\n\n" : "";
    const filled = `<!-- bench ${command} -->\n${chart}${await report.text()}<!-- end -->`;
    text = text.replace(section, () => filled);
    console.error(`Published ${command}`);
  }
  await page.write(text);
  const chart = Bun.file(join(OUTPUT, "compare.svg"));
  if (await chart.exists()) await Bun.write(join(DOCS, "performance.svg"), chart);
}
