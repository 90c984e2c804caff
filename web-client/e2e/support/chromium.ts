import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** Reaches the test server, but is no secure context: a page there is like one on a LAN. */
export const LAN_HOST = "fifteen.test";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** $CHROMIUM, else the one on the PATH, else Playwright's own. */
export const chromium: LaunchOptions = {
  executablePath: process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
};

/** The same engine without the toolbars that Chromium would build for every visitor. */
export const headlessShell: LaunchOptions = {
  ...chromium,
  executablePath:
    process.env.CHROMIUM || onPath("chromium-headless-shell") || chromium.executablePath,
};
