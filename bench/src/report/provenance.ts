import { cpus, release } from "node:os";
import { $ } from "bun";
import type { Options } from "../options.ts";
import { CONTENDERS } from "../server/contenders.ts";

/** The command, hardware and versions behind a report. */
export async function provenance({ contenders, add }: Options): Promise<string> {
  const java = (await $`java --version`.nothrow().text()).split(" ")[1];
  const versions = contenders.map((name) => {
    const { title, versions = `on Java ${java}` } = CONTENDERS[name];
    return `${title} ${versions}`;
  });
  const settings = Object.entries(process.env)
    .filter(([name, value]) => value && /^(JAVA_OPTS|FIFTEEN_MAX_)/.test(name))
    .map(([name, value]) => `${name}="${value}"`);
  const command = [...settings, "bench/run", ...(add ? ["--add"] : process.argv.slice(2))].join(
    " ",
  );
  const machine = `${cpus()[0]?.model.trim()}, Linux ${/^[\d.]+/.exec(release())?.[0]}`;
  return `Measured with \`${command}\` on ${machine}: ${versions.join(", ")}.`;
}
