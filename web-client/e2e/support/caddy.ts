import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { isHealthy, type Server } from "./server";

const CADDYFILE = resolve(import.meta.dirname, "../../../server/Caddyfile.cluster");

/** A real Caddy that runs the cluster's own Caddyfile, and writes only to its folder. */
export class Caddy {
  private readonly folder = mkdtempSync(join(tmpdir(), "fifteen-caddy-"));
  private process?: ChildProcess;

  constructor(private readonly port: number) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(nodes: Server[]): Promise<void> {
    const caddy = spawn("caddy", ["run", "--adapter", "caddyfile", "--config", CADDYFILE], {
      env: {
        PATH: process.env.PATH,
        HOME: this.folder,
        FIFTEEN_HOST: "127.0.0.1",
        FIFTEEN_SITE: `:${this.port}`,
        FIFTEEN_NODES: nodes.map((node) => `127.0.0.1:${node.port}`).join(" "),
      },
    });
    this.process = caddy;
    let log = "";
    caddy.stderr.on("data", (text) => (log += text));
    await once(caddy, "spawn");
    const settled = async () => caddy.exitCode !== null || (await isHealthy(this.url));
    await expect.poll(settled, { intervals: [20] }).toBe(true);
    if (caddy.exitCode !== null) throw new Error(`Caddy did not start:\n${log}`);
  }

  async dispose(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }
}
