import { writeFile } from "node:fs/promises";
import { test as base } from "@playwright/test";
import type { WebDriver } from "selenium-webdriver";
import { freePort, Server } from "../e2e/support/server";
import { type Engine, launch } from "./launch";
import { Visitor } from "./visitor";

interface Fixtures {
  /** Opens a window at an address such as "practice". */
  open: (address: string) => Promise<Visitor>;
}

interface WorkerFixtures {
  engine: Engine;
  server: Server;
  driver: WebDriver;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  engine: ["firefox", { scope: "worker", option: true }],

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

  driver: [
    async ({ engine }, use) => {
      const driver = await launch(engine);
      await use(driver);
      await driver.quit();
    },
    { scope: "worker" },
  ],

  open: async ({ driver, server }, use, info) => {
    const blank = await driver.getWindowHandle();
    await use((address) => Visitor.open(driver, server.url + address));
    if (info.status !== info.expectedStatus)
      await writeFile(info.outputPath("failure.png"), await driver.takeScreenshot(), "base64");

    for (const handle of await driver.getAllWindowHandles()) {
      if (handle === blank) continue;
      await driver.switchTo().window(handle);
      await driver.close();
    }
    await driver.switchTo().window(blank);
  },
});
