import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT } from "../paths.ts";
import { waitFor } from "../waiting.ts";
import { get } from "../wire/http.ts";
import type { Wire } from "../wire/wire.ts";
import { CONTENDERS, type ContenderName } from "./contenders.ts";
import { spawnOnServerCore } from "./cores.ts";
import { Usage } from "./usage.ts";

const LOOPBACK = "127.0.0.1";

export function freePort(): number {
  using listener = Bun.listen({ hostname: LOOPBACK, port: 0, socket: { data() {} } });
  return listener.port;
}

/** A contender's process, fresh and alone on its core. */
export class Server implements AsyncDisposable {
  readonly host: string;
  readonly wire: Wire;
  readonly pid: number;
  readonly usage: Usage;
  /** From launch to the first healthy answer. */
  readyMs = 0;
  private readonly process: Bun.Subprocess;
  private readonly data = mkdtempSync(join(OUTPUT, "data-"));

  static async launch(name: ContenderName, env: Record<string, string> = {}): Promise<Server> {
    const launchedAt = performance.now();
    const server = new Server(name, env);
    try {
      await waitFor(`${name} to answer`, () => server.isReady(), 60);
    } catch (error) {
      await server[Symbol.asyncDispose]();
      throw error;
    }
    server.readyMs = performance.now() - launchedAt;
    return server;
  }

  private constructor(
    readonly name: ContenderName,
    env: Record<string, string>,
  ) {
    const port = `${freePort()}`;
    const log = openSync(join(OUTPUT, `${name}.log`), "w");
    const { command, everyCore } = CONTENDERS[name];
    const options = {
      stdout: log,
      stderr: log,
      env: {
        ...process.env,
        NODE_ENV: "production",
        PORT: port,
        FIFTEEN_HOST: LOOPBACK,
        FIFTEEN_PORT: port,
        FIFTEEN_DATA: this.data,
        FIFTEEN_ROOMS_PER_MINUTE: "0",
        FIFTEEN_SOCKETS_PER_ADDRESS: "0",
        ...env,
      },
    };
    this.process = spawnOnServerCore(command, options, everyCore);
    closeSync(log);
    process.on("exit", this.removeData);
    this.host = `${LOOPBACK}:${port}`;
    this.wire = CONTENDERS[name].wire;
    this.pid = this.process.pid;
    this.usage = new Usage(this.pid);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.process.kill("SIGKILL");
    await this.process.exited;
    this.removeData();
    process.off("exit", this.removeData);
  }

  private readonly removeData = () => rmSync(this.data, { recursive: true, force: true });

  private async isReady(): Promise<boolean> {
    if (this.process.exitCode !== null) {
      throw new Error(`${this.name} exited at once; see ${join(OUTPUT, this.name)}.log`);
    }
    const answer = await get(`http://${this.host}/healthz`).catch(() => undefined);
    return answer?.status === 200;
  }
}
