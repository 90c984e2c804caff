import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "./support/test";

test("the manual's example client wins its race", async ({ server }) => {
  const args = ["--experimental-websocket", "../docs/example-client.mjs", server.url];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  expect(stdout).toBe("Dealt 3 0/2 1\nExample wins in 7 steps\n");
});
