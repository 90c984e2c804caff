import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { Nginx } from "./support/nginx";
import { freePort, Server } from "./support/server";

const ROOT = resolve(import.meta.dirname, "../..");
const [, VERSION] = /^## (.+)/m.exec(readFileSync(join(ROOT, "CHANGELOG.md"), "utf8")) ?? [];
const NAME = `fifteen-race-${VERSION}`;
/** All that the launcher may ask of a machine, apart from Java. */
const TOOLS = ["cat", "dirname", "mkfifo", "mktemp", "mv", "readlink", "rm"];

let folder: string;
let home: string;

async function run(program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd: ROOT })).stdout.trim();
}

function archive(ending: string): string {
  const built = join(ROOT, "target/release");
  return join(built, readdirSync(built).find((file) => file.endsWith(ending)) ?? ending);
}

/** Starts the unpacked launcher through a link, with only `programs` on the PATH. */
async function expectToServeARace(programs: string[]): Promise<void> {
  const PATH = join(folder, "bin");
  mkdirSync(PATH);
  for (const name of programs) symlinkSync(await run("which", name), join(PATH, name));
  symlinkSync(join(home, "fifteen"), join(PATH, "fifteen"));

  const server = new Server(await freePort(), { PATH }, ["fifteen"]);
  try {
    await server.start();
    expect(await run(".ci/race", server.url)).toBe("Example wins in 7 steps");
  } finally {
    await server.dispose();
  }
  expect(await run(join(home, "fifteen"), "--version")).toBe(`Fifteen Race ${VERSION}`);
  expect(readdirSync(home)).toEqual(expect.arrayContaining(["LICENSE", "fifteen.jsa"]));
}

test.beforeAll(async () => {
  test.setTimeout(300_000);
  await run("./release", "--no-build");
});

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "my games "));
  home = join(folder, NAME);
});

test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

test("the plain archive serves a race with nothing but Java", async () => {
  await run("unzip", "-q", archive(".zip"), "-d", folder);
  await expectToServeARace([...TOOLS, "java"]);
  expect(readFileSync(join(home, "fifteen.cmd"), "utf8")).toMatch(/^@echo off\r\n/);
});

test("the archive with a runtime serves a race with no Java, and speaks TLS", async () => {
  await run("tar", "-xf", archive(".tar.gz"), "-C", folder);
  await expectToServeARace(TOOLS);

  const keytool = join(home, "runtime/bin/keytool");
  const trusted = await run(keytool, "-list", "-cacerts", "-storepass", "changeit");
  expect(trusted).toContain("trustedCertEntry");
  const [nginx, port] = [new Nginx(), await freePort()];
  try {
    const keys = `ssl_certificate ${nginx.certificate}; ssl_certificate_key ${nginx.key};`;
    await nginx.start(`server { listen 127.0.0.1:${port} ssl; ${keys} }`, port);
    const shown = await run(keytool, "-printcert", "-sslserver", `127.0.0.1:${port}`);
    expect(shown).toContain("CN=test");
  } finally {
    await nginx.dispose();
  }
});
