import { defineConfig } from "@playwright/test";
import { chromium } from "../e2e/support/chromium";
import tests from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../target/bench",
  workers: 1,
  use: { ...tests.use, launchOptions: chromium },
});
