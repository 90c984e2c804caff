import type { Options } from "../options.ts";
import type { Report } from "../report/format.ts";
import { climb } from "./ladder.ts";
import { overload } from "./overload.ts";

export async function ceiling(options: Options): Promise<Report> {
  const reports: Report[] = [];
  if (options.loads.includes("rooms")) reports.push(await climb("rooms", options));
  if (options.loads.includes("arena")) reports.push(await climb("arena", options));
  if (options.loads.includes("overload")) reports.push(await overload(options));
  return {
    blocks: reports.flatMap(({ blocks }) => blocks),
    sound: reports.every(({ sound }) => sound),
  };
}
