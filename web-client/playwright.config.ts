import { defineConfig } from "@playwright/test";
import { headlessShell } from "./e2e/support/chromium";

export default defineConfig({
  testDir: "e2e",
  outputDir: "target/e2e",
  // Each has its own browser and server. A test spends about half of its time waiting.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, because only a failing test waits this long.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: headlessShell, screenshot: "only-on-failure" },
});
