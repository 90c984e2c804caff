import type { Options } from "./options.ts";
import { type Report, spreadOf, table, withRange } from "./report/format.ts";
import { CONTENDERS, type ContenderName } from "./server/contenders.ts";
import { Server } from "./server/server.ts";

export async function startup({ contenders, runs }: Options): Promise<Report> {
  const launches: { name: ContenderName; ms: number; mib: number }[] = [];
  // The first round only fills the file cache.
  for (let round = 0; round <= runs; round++) {
    for (const name of contenders) {
      await using server = await Server.launch(name);
      const mib = server.usage.residentKiB() / 1024;
      if (round > 0) launches.push({ name, ms: server.readyMs, mib });
    }
  }
  const rows = contenders.map((name) => {
    const own = launches.filter((launch) => launch.name === name);
    const spreads = [own.map(({ ms }) => ms), own.map(({ mib }) => mib)].map(spreadOf);
    return [CONTENDERS[name].title, ...spreads.map(withRange)];
  });
  return { blocks: [table(["", "Launch to ready (ms)", "Resident (MiB)"], rows)], sound: true };
}
