import { $ } from "bun";
import { REPOSITORY } from "../paths.ts";
import { waitFor } from "../waiting.ts";
import { get } from "../wire/http.ts";
import { CONTENDERS } from "./contenders.ts";
import type { Server } from "./server.ts";

/** Has `./run` build whatever is stale now, so that no launch is timed with a build in it. */
export async function buildJar(): Promise<void> {
  const build = Bun.spawn([...CONTENDERS.fifteen.command, "--help"], {
    stdout: "ignore",
    stderr: "inherit",
  });
  if ((await build.exited) !== 0) throw new Error("./run could not build the server");
  await $`server/archive-classes server/target/fifteen.jar`.cwd(REPOSITORY);
}

export const jcmd = (server: Server, ...command: string[]): Promise<string> =>
  $`jcmd ${server.pid} ${command}`.text();

/** The heap in use. Only every fourth full collection squeezes out all of the dead objects. */
export async function liveHeapKiB(server: Server): Promise<number> {
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 4; round++) least = Math.min(least, await collectedHeapKiB(server));
  return least;
}

async function collectedHeapKiB(server: Server): Promise<number> {
  const histogram = await jcmd(server, "GC.class_histogram");
  const bytes = /^Total\s+\d+\s+(\d+)/m.exec(histogram)?.[1];
  if (!bytes) throw new Error(`jcmd gave no histogram: ${histogram.slice(0, 200)}`);
  return Number(bytes) / 1024;
}

export function roomsLapsed(server: Server): Promise<void> {
  const none = async () =>
    /^fifteen_rooms 0(\.0)?$/m.test((await get(`http://${server.host}/metrics`)).text);
  return waitFor("the empty rooms to lapse", none, 60, 250);
}
