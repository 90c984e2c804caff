import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { chromium as playwrightChromium } from "@playwright/test";
import { chromium } from "./chromium";

export interface OrdinaryTab {
  /** Runs `script` in the page, as if in answer to a click. */
  evaluate<Value>(script: () => Value): Promise<Value>;
  /** Opens another tab in front of it. */
  hide(): Promise<void>;
}

const FLAGS = [
  "--headless",
  // As in Playwright's own launch, since containers and root have none.
  "--no-sandbox",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--remote-debugging-pipe",
];

/**
 * Lends a tab that can be hidden and is then throttled, as a person's is. Playwright keeps every
 * page that it drives visible, so this one is in a Chromium of its own.
 */
export async function inOrdinaryTab(
  url: string,
  use: (tab: OrdinaryTab) => Promise<void>,
): Promise<void> {
  const profile = mkdtempSync(join(tmpdir(), "fifteen-profile-"));
  const browser = spawn(
    chromium.executablePath ?? playwrightChromium.executablePath(),
    [...(chromium.args ?? []), ...FLAGS, `--user-data-dir=${profile}`],
    { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] },
  );
  // Its child processes write to the profile after it has exited. They share its standard error,
  // which therefore closes only when the last of them is gone.
  browser.stderr?.resume();
  const gone = once(browser, "close");
  const call = devTools(browser.stdio[3] as Writable, browser.stdio[4] as Readable);
  try {
    const { targetId } = await call("Target.createTarget", { url });
    const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
    await use({
      async evaluate(script) {
        const request = { expression: `(${script})()`, returnByValue: true, userGesture: true };
        return (await call("Runtime.evaluate", request, sessionId))?.result.value;
      },
      hide: () => call("Target.createTarget", { url: "about:blank" }),
    });
  } finally {
    browser.kill();
    await gone;
    rmSync(profile, { recursive: true, force: true });
  }
}

/** Speaks the DevTools protocol over a pipe: JSON messages, each ended by a zero byte. */
function devTools(input: Writable, output: Readable) {
  const answers = new EventEmitter();
  let unread = "";
  let calls = 0;
  output.setEncoding("utf8").on("data", (text: string) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop() ?? "";
    for (const { id, result } of messages.map((message) => JSON.parse(message))) {
      answers.emit(String(id), result);
    }
  });
  return async (method: string, params: object, sessionId?: string) => {
    const id = ++calls;
    input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const [result] = await once(answers, String(id));
    return result;
  };
}
