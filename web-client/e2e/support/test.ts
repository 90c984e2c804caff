import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import { freePort, Server, type Variables } from "./server";
import { SlowLink } from "./slowLink";

export { expect };

interface Fixtures {
  /** Starts a server for this test alone, which it may kill and start again. */
  startServer: (variables?: Variables) => Promise<Server>;
  /** A way to `server` that takes `delayMs` each way. */
  slowLink: (server: Server, delayMs: number) => Promise<SlowLink>;
  /** A page in another person's browser. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** Uncaught errors and breaches of the security policy. Any of them fails the test. */
  faults: string[];
}

function collectFaults(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (failure) => faults.push(String(failure.error().stack)));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) faults.push(message.text());
  });
}

/** Playwright's `test`, with relative addresses such as "practice" leading to a shared `server`. */
export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
    async ({}, use) => {
      const server = new Server(await freePort());
      try {
        await server.start();
        await use(server);
      } finally {
        await server.dispose();
      }
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  startServer: async ({}, use) => {
    const servers: Server[] = [];
    await use(async (variables) => {
      const server = new Server(await freePort(), variables);
      servers.push(server);
      await server.start();
      return server;
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads dependencies from the pattern
  slowLink: async ({}, use) => {
    const links: SlowLink[] = [];
    await use(async (server, delayMs) => {
      const link = new SlowLink(server.port, delayMs);
      links.push(link);
      await link.open();
      return link;
    });
    for (const link of links) link.close();
  },

  newVisitor: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectFaults(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      collectFaults(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
