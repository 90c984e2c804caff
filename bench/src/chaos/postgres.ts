import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { $, SQL } from "bun";
import { REPOSITORY } from "../paths.ts";
import { freePort } from "../server/server.ts";

const SCRIPT = join(REPOSITORY, "server", "src", "test", "postgres");

export const databaseUrl = (port: number) =>
  `postgresql://fifteen:unused@127.0.0.1:${port}/postgres`;

/** A PostgreSQL of the run's own, which does not outlive it. */
export class Postgres {
  readonly port = freePort();
  private readonly folder = mkdtempSync(join(tmpdir(), "chaos-"));

  constructor() {
    process.on("exit", () => {
      Bun.spawnSync([SCRIPT, "crash", this.folder]);
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  async start(): Promise<void> {
    await $`${SCRIPT} start ${this.folder} ${this.port} fsync=on`.quiet();
  }

  async end(how: "stop" | "crash"): Promise<void> {
    await $`${SCRIPT} ${how} ${this.folder}`.quiet();
  }

  async query<Row>(text: string): Promise<Row[]> {
    await using sql = new SQL(databaseUrl(this.port), { max: 1 });
    return await sql.unsafe(text);
  }
}
