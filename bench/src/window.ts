import type { Driver } from "./driver/driver.ts";
import type { Tally } from "./driver/meter.ts";
import type { Server } from "./server/server.ts";
import { sleep } from "./waiting.ts";

/** A stretch of steady load, seen from both ends. */
export interface Window {
  tally: Tally;
  cpuPerStepUs: number;
  /** The share of its core that the server used. */
  serverBusy: number;
  /** The share of the server's CPU time that went to a JVM's compilers. */
  compiling: number;
  /** Each thread's share of that time, by name. */
  threads: Record<string, number>;
  residentKiB: number;
}

export const COMPILERS = /CompilerThre/;

export const shareOfThreads = (threads: Window["threads"], names: RegExp): number =>
  Object.entries(threads).reduce((sum, [name, share]) => sum + (names.test(name) ? share : 0), 0);

export async function watch({ usage }: Server, driver: Driver, seconds: number): Promise<Window> {
  const threadsBefore = usage.threadMs();
  const cpuBefore = usage.cpuMs();
  const tally = await driver.meter.during(() => sleep(seconds));
  const cpuMs = usage.cpuMs() - cpuBefore;
  const shareOf = ([name, ms]: [string, number]) =>
    [name, Math.max(ms - (threadsBefore[name] ?? 0), 0) / cpuMs] as const;
  const threads = Object.fromEntries(Object.entries(usage.threadMs()).map(shareOf));
  return {
    tally,
    cpuPerStepUs: (cpuMs * 1000) / tally.steps,
    serverBusy: cpuMs / tally.ms,
    compiling: shareOfThreads(threads, COMPILERS),
    threads,
    residentKiB: usage.residentKiB(),
  };
}
