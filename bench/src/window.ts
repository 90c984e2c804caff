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
  residentKiB: number;
}

export async function watch({ usage }: Server, driver: Driver, seconds: number): Promise<Window> {
  const compilerBefore = usage.compilerMs();
  const cpuBefore = usage.cpuMs();
  const tally = await driver.meter.during(() => sleep(seconds));
  const cpuMs = usage.cpuMs() - cpuBefore;
  return {
    tally,
    cpuPerStepUs: (cpuMs * 1000) / tally.steps,
    serverBusy: cpuMs / tally.ms,
    compiling: Math.max(usage.compilerMs() - compilerBefore, 0) / cpuMs,
    residentKiB: usage.residentKiB(),
  };
}
