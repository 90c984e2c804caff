import { closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OUTPUT, REPOSITORY } from "../paths.ts";
import { spawnOnServerCore } from "../server/cores.ts";
import { freePort } from "../server/server.ts";
import { sleep, waitFor } from "../waiting.ts";
import { get } from "../wire/http.ts";
import { Link } from "./link.ts";
import { databaseUrl, type Postgres } from "./postgres.ts";

/** A server that keeps its port and its log from one process to the next. */
export class Node {
  readonly link: Link;
  readonly log: string;
  private readonly port = freePort();
  readonly host = `127.0.0.1:${this.port}`;
  private readonly data = mkdtempSync(join(OUTPUT, "data-"));
  private process: Bun.Subprocess | undefined;

  constructor(number: number, database: Postgres) {
    this.link = new Link(database.port);
    this.log = join(OUTPUT, `chaos-node-${number}.log`);
    rmSync(this.log, { force: true });
    process.on("exit", () => rmSync(this.data, { recursive: true, force: true }));
  }

  /** Launches it as often as it takes, since it exits if the database is away at its start. */
  start(): Promise<void> {
    const ready = async () => {
      this.process ??= this.launch();
      return (await get(`http://${this.host}/nodes/ready`).catch(() => undefined))?.status === 200;
    };
    return waitFor(`a lease for ${this.host}; see ${this.log}`, ready, 120, 100);
  }

  end(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    this.signal(signal);
    return waitFor(`${this.host} to exit`, () => !this.process, 60);
  }

  async pause(seconds: number): Promise<void> {
    this.signal("SIGSTOP");
    await sleep(seconds);
    this.signal("SIGCONT");
  }

  private signal(signal: NodeJS.Signals): void {
    if (!this.process) throw new Error(`${this.host} has exited by itself; see ${this.log}`);
    this.process.kill(signal);
  }

  private launch(): Bun.Subprocess {
    const log = openSync(this.log, "a");
    const env = {
      ...process.env,
      FIFTEEN_HOST: "127.0.0.1",
      FIFTEEN_PORT: `${this.port}`,
      FIFTEEN_DATA: this.data,
      FIFTEEN_DATABASE: databaseUrl(this.link.port),
      FIFTEEN_ROOMS_PER_MINUTE: "0",
      FIFTEEN_SOCKETS_PER_ADDRESS: "0",
    };
    const command = [join(REPOSITORY, "server", "fifteen")];
    const child = spawnOnServerCore(command, { stdout: log, stderr: log, env }, true);
    closeSync(log);
    child.exited.then(() => {
      this.process = undefined;
    });
    return child;
  }
}
