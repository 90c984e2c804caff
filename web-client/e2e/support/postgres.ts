import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const SCRIPT = resolve(import.meta.dirname, "../../../server/src/test/postgres");

/** A real PostgreSQL of the test's own, whose data outlives restarts. */
export class Postgres {
  private readonly folder = mkdtempSync(join(tmpdir(), "fifteen-postgres-"));

  constructor(private readonly port: number) {}

  get url(): string {
    return `postgresql://fifteen:unused@127.0.0.1:${this.port}/postgres`;
  }

  async run(command: "start" | "stop" | "crash"): Promise<void> {
    await promisify(execFile)(SCRIPT, [command, this.folder, String(this.port)]);
  }

  async dispose(): Promise<void> {
    await this.run("crash");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
