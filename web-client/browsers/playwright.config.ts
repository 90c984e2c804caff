import { defineConfig } from "@playwright/test";
import chromiumSuite from "../playwright.config";
import type { Engine } from "./launch";

// Playwright only runs these tests. It cannot drive a stock Firefox or WebKit, and WebDriver can.
export default defineConfig<object, { engine: Engine }>({
  ...chromiumSuite,
  testDir: ".",
  outputDir: "../target/browsers",
  // Generous, because Firefox is slow on a busy machine.
  timeout: 300_000,
  // Starting a second browser would cost more than it saves.
  workers: 1,
  use: {},
  projects: [
    { name: "firefox", use: { engine: "firefox" } },
    { name: "webkit", use: { engine: "webkit" } },
  ],
});
