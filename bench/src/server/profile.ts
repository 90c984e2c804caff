import { join } from "node:path";
import { OUTPUT } from "../paths.ts";
import { sleep } from "../waiting.ts";
import { isOurs } from "./contenders.ts";
import { jcmd } from "./jvm.ts";
import type { Server } from "./server.ts";

export interface Profiler {
  javaOptions: string;
  /** Starts recording. The result stops it, and gives the file. */
  start(server: Server, label: string): Promise<() => Promise<string>>;
}

const jfr: Profiler = {
  javaOptions: "-XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints",
  async start(server, label) {
    const file = join(OUTPUT, `${label}.jfr`);
    // The first recording loads and compiles the recorder itself, so that one is thrown away.
    await jcmd(server, "JFR.start", "name=first", "settings=profile");
    await sleep(5);
    await jcmd(server, "JFR.stop", "name=first");
    await jcmd(server, "JFR.start", "name=window", "settings=profile");
    return () => jcmd(server, "JFR.stop", "name=window", `filename=${file}`).then(() => file);
  },
};

const perf: Profiler = {
  javaOptions: "-XX:+PreserveFramePointer",
  async start(server, label) {
    const file = join(OUTPUT, `${label}.perf`);
    const options = ["-q", "-g", "-e", "cpu-clock", "-F", "1999", "-p", `${server.pid}`];
    const recorder = Bun.spawn(["perf", "record", ...options, "-o", file]);
    await sleep(0.5);
    if (recorder.exitCode !== null) throw new Error("perf could not record");
    return async () => {
      recorder.kill("SIGINT");
      await recorder.exited;
      if (isOurs(server.name)) await jcmd(server, "Compiler.perfmap");
      return file;
    };
  },
};

export const PROFILERS = { jfr, perf };
