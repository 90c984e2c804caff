import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { LAN_HOST } from "./support/chromium";
import { Nginx } from "./support/nginx";
import { button, giveUp, heading, resultRows, startRace } from "./support/room";
import { freePort, type Server } from "./support/server";
import { solve } from "./support/solve";
import { test as base, expect } from "./support/test";

const MANUAL = readFileSync(resolve(import.meta.dirname, "../../docs/hosting.md"), "utf8");
const [, VARIABLES = "", SITE = ""] = /```sh\n([^`]+)```\s+```nginx\n([^`]+)```/.exec(MANUAL) ?? [];

interface Hosted {
  server: Server;
  url: string;
  logIn: (page: Page, at: string) => Promise<void>;
}

/** `host` sets up what the manual prints, but for its name, ports and certificate. */
const test = base.extend<{ host: (editSite?: (site: string) => string) => Promise<Hosted> }>({
  baseURL: undefined,
  ignoreHTTPSErrors: true,
  host: async ({ startServer }, use) => {
    const nginx = new Nginx();
    await use(async (editSite = (site) => site) => {
      const port = await freePort();
      const here = (text: string) =>
        text.replaceAll("games.example.com", LAN_HOST).replaceAll("8443", String(port));
      const lines = here(VARIABLES).trim().split("\n");
      const variables = Object.fromEntries(lines.map((line) => line.split("=")));
      const server = await startServer(variables);
      const site = here(editSite(SITE))
        .replace("listen ", "listen 127.0.0.1:")
        .replace(/:8015;/, `:${server.port};`)
        .replace(/\S+\.crt/, nginx.certificate)
        .replace(/\S+\.key/, nginx.key);
      await nginx.start(site, port);

      const logIn = async (page: Page, at: string) => {
        await page.goto(at);
        await page.getByLabel("Server password").fill(variables.FIFTEEN_PASSWORD);
        await button(page, "Log in").click();
      };
      return { server, url: variables.FIFTEEN_PUBLIC_URL, logIn };
    });
    await nginx.dispose();
  },
});

test("friends race behind the manual's nginx: TLS on an odd port, a sub-path, a password", async ({
  page: ana,
  newVisitor,
  host,
}) => {
  const { server, url, logIn } = await host();
  await logIn(ana, url);
  await button(ana, "Start a room").click();
  await expect(heading(ana)).toHaveText("Lobby");
  expect(ana.url()).toContain(`${url}/r/`);
  // One for the login, and one for the person.
  const cookie = { path: "/fifteen/", secure: true };
  expect(await ana.context().cookies()).toMatchObject([cookie, cookie]);

  const ben = await newVisitor({ ignoreHTTPSErrors: true });
  await logIn(ben, ana.url());
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Join").click();
  await startRace(ana, ben);
  await solve(ben);
  await expect(ana.getByText("Ben wins in").first()).toBeVisible();
  await giveUp(ana);
  await expect(resultRows(ana).first()).toContainText("Ben");

  const newTab = ana.waitForEvent("popup");
  await ana.getByRole("link", { name: "Watch replay" }).click();
  const replay = await newTab;
  await expect(replay.getByRole("region", { name: "Playback" })).toBeVisible();
  expect(replay.url()).toContain(`${url}/replay/`);
  expect(server.log).not.toMatch(/WARN|ERROR/);
});

test("when nginx drops the upgrade headers, the page and the log both say so", async ({
  page,
  host,
}) => {
  const { server, url, logIn } = await host((site) =>
    site.replaceAll(/proxy_set_header (Upgrade|Connection) .*/g, ""),
  );
  await logIn(page, url);
  await button(page, "Start a room").click();

  await expect(heading(page)).toHaveText("The live connection is blocked");
  await expect(page.getByRole("alert")).toContainText("WebSocket upgrade");
  await expect.poll(() => server.log).toMatch(/without its upgrade.*Upgrade and Connection/);
});
