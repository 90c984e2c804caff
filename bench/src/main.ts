import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { ceiling } from "./ceiling/ceiling.ts";
import { chaos } from "./chaos/chaos.ts";
import { club } from "./club/club.ts";
import { compare } from "./compare/compare.ts";
import { fair } from "./fair/fair.ts";
import { isolation } from "./isolation/isolation.ts";
import { type Options, parseOptions, USAGE } from "./options.ts";
import { OUTPUT } from "./paths.ts";
import { provenance } from "./report/provenance.ts";
import { publish } from "./report/publish.ts";
import { isOurs } from "./server/contenders.ts";
import { pinDriver } from "./server/cores.ts";
import { buildJar } from "./server/jvm.ts";
import { soak } from "./soak/soak.ts";
import { startup } from "./startup.ts";
import { reasonOf } from "./waiting.ts";

function fail(status: number, error: unknown): never {
  console.error(`bench: ${reasonOf(error)}`);
  process.exit(status);
}

function readOptions(): Options {
  try {
    return parseOptions(process.argv.slice(2));
  } catch (error) {
    fail(2, error);
  }
}

async function main(options: Options): Promise<void> {
  if (options.help) return console.log(USAGE);
  if (options.command === "publish") return publish();
  mkdirSync(OUTPUT, { recursive: true });
  if (options.contenders.some(isOurs)) await buildJar();
  if (options.command !== "chaos") pinDriver();
  const run = { compare, ceiling, soak, startup, isolation, fair, club, chaos }[options.command];
  const { blocks, details, sound, contenders = options.contenders } = await run(options);
  const report = `${[...blocks, await provenance({ ...options, contenders })].join("\n\n")}\n`;
  await Bun.write(join(OUTPUT, `${options.command}.md`), report);
  console.log(report);
  if (details) {
    const more = `${details.join("\n\n")}\n`;
    await Bun.write(join(OUTPUT, `${options.command}-details.md`), more);
    console.log(more);
  }
  if (!sound) process.exitCode = 1;
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail(1, "interrupted"));
await main(readOptions()).catch((error) => fail(1, error));
process.exit();
