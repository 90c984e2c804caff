import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";

export type Variables = Record<string, string>;

const JAR =
  process.env.FIFTEEN_JAR ?? resolve(import.meta.dirname, "../../../server/target/fifteen.jar");

/** For a quick start. Java does without the class archive if it is missing or stale. */
const JAVA_OPTIONS = [
  "-Xmx384m",
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-Xlog:disable",
  `-XX:SharedArchiveFile=${JAR.replace(/\.jar$/, ".jsa")}`,
];

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export function isHealthy(url: string): Promise<boolean> {
  return fetch(`${url}healthz`).then(
    (response) => response.ok,
    () => false,
  );
}

/** The real jar on a free port, with a data folder of its own that outlives restarts. */
export class Server {
  /** Everything it has printed. */
  log = "";
  private readonly data = mkdtempSync(join(tmpdir(), "fifteen-e2e-"));
  private process?: ChildProcess;

  constructor(
    readonly port: number,
    private readonly variables: Variables = {},
    private readonly command = ["java", ...JAVA_OPTIONS, "-jar", JAR],
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  async start(): Promise<void> {
    if (!existsSync(JAR)) throw new Error(`${JAR} is missing. Run: mvn -DskipTests package`);
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("FIFTEEN_"));
    const [program = "", ...args] = this.command;
    const java = spawn(program, [...args, "serve"], {
      env: {
        ...Object.fromEntries(inherited),
        FIFTEEN_HOST: "127.0.0.1",
        FIFTEEN_PORT: String(this.port),
        FIFTEEN_DATA: this.data,
        FIFTEEN_ROOMS_PER_MINUTE: "0",
        ...this.variables,
      },
    });
    this.process = java;
    for (const output of [java.stdout, java.stderr]) {
      output.on("data", (text) => (this.log += text));
    }

    const settled = async () => java.exitCode !== null || (await isHealthy(this.url));
    await expect.poll(settled, { timeout: 60_000, intervals: [50] }).toBe(true);
    if (java.exitCode !== null) throw new Error(`The server did not start:\n${this.log}`);
  }

  /** Makes every later write to a file fail, as on a full disk. Linux only. */
  fillDisk(): void {
    execFileSync("prlimit", [`--pid=${this.process?.pid}`, "--fsize=0"]);
  }

  /** By default a crash: `kill -9`. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.data, { recursive: true, force: true });
  }

  /** Makes a room, and gives its code. */
  async createRoom(settings: object = {}): Promise<string> {
    const response = await fetch(`${this.url}api/rooms`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(settings),
    });
    const answer = await response.json();
    expect(response.status, answer.message).toBe(201);
    return answer.code;
  }
}
