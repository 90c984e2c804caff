import { writeFile } from "node:fs/promises";
import type { WebDriver } from "selenium-webdriver";
import { test as base } from "../e2e/support/test";
import { type Engine, launch } from "./launch";
import { Visitor } from "./visitor";

interface Fixtures {
  /** Opens a window at an address such as "practice". */
  open: (address: string) => Promise<Visitor>;
}

interface WorkerFixtures {
  engine: Engine;
  driver: WebDriver;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  engine: ["firefox", { scope: "worker", option: true }],

  // Collecting faults would start Chromium.
  faults: [],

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
