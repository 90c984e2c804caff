import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

// Debian puts it where only root's PATH looks.
const PROGRAM = existsSync("/usr/sbin/nginx") ? "/usr/sbin/nginx" : "nginx";

/** A real nginx of the test's own, with a self-signed certificate, that writes only to its folder. */
export class Nginx {
  private readonly folder = mkdtempSync(join(tmpdir(), "fifteen-nginx-"));
  readonly certificate = join(this.folder, "certificate.pem");
  readonly key = join(this.folder, "key.pem");
  private process?: ChildProcess;

  /** `site` is a `server` block that listens on `port`. */
  async start(site: string, port: number): Promise<void> {
    this.signCertificate();
    const file = join(this.folder, "nginx.conf");
    writeFileSync(file, configuration(site));

    const nginx = spawn(PROGRAM, ["-p", this.folder, "-c", file, "-e", "stderr"]);
    this.process = nginx;
    let log = "";
    nginx.stderr.on("data", (text) => (log += text));
    await once(nginx, "spawn");
    const settled = async () => nginx.exitCode !== null || (await listening(port));
    await expect.poll(settled, { intervals: [20] }).toBe(true);
    if (nginx.exitCode !== null) throw new Error(`nginx did not start:\n${log}`);
  }

  async dispose(): Promise<void> {
    if (this.process?.kill()) await once(this.process, "exit");
    rmSync(this.folder, { recursive: true, force: true });
  }

  private signCertificate(): void {
    const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test";
    const files = ["-out", this.certificate, "-keyout", this.key];
    execFileSync("openssl", [...request.split(" "), ...files], { stdio: "pipe" });
  }
}

function configuration(site: string): string {
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  return `
    daemon off;
    master_process off;
    pid nginx.pid;
    events {}
    http {
      access_log off;
      ${buffers.map((kind) => `${kind}_temp_path ${kind};`).join("\n")}
      ${site}
    }`;
}

async function listening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
