import { defineConfig } from "@playwright/test";
import { chromium } from "./e2e/support/chromium";

export default defineConfig({
  testDir: "e2e",
  outputDir: "target/e2e",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because only a failing test waits this long.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromium, screenshot: "only-on-failure" },
});
