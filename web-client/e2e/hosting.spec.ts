import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { expectAccessible } from "./support/axe";
import { boardOf, button, heading, join, QUICK, resultRows, startRace } from "./support/room";
import { ownBoard, pressSteps } from "./support/solve";
import { expect, test } from "./support/test";

test("a kill mid-race costs nobody their seat, their moves or their win", async ({
  page: ana,
  newVisitor,
  startServer,
}) => {
  const server = await startServer();
  const link = `${server.url}r/${await server.createRoom(QUICK)}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await startRace(ana, ben);
  await pressSteps(ben, "DU");
  await pressSteps(ana, "LL");
  await expect(ben.getByText("Ana wins in").first()).toBeVisible();

  await server.kill();
  await expect(ben.getByText("Reconnecting…")).toBeVisible();
  await pressSteps(ben, "DUL");
  await server.start();
  await expect(boardOf(ana, "Ben")).toHaveAttribute("data-board", "1 2 3/4 5 6/7 0 8");
  await pressSteps(ben, "L");
  await expect(resultRows(ben)).toHaveText([/^1Ana12/, /^2Ben you6/]);

  const replay = await ben.getByRole("link", { name: "Watch replay" }).getAttribute("href");
  const record = await ben.request.get(`${server.url}${replay?.replace("replay", "api/races")}`);
  expect(await record.json()).toMatchObject({
    interrupted: true,
    players: [{ steps: "LL" }, { steps: "DUDULL" }],
  });
});

test("a private server asks once for its password, and the overlay's link needs none", async ({
  page,
  newVisitor,
  startServer,
}) => {
  const server = await startServer({ FIFTEEN_PASSWORD: "sesame" });
  const logIn = async (password: string) => {
    await page.getByLabel("Server password").fill(password);
    await button(page, "Log in").click();
  };
  await page.goto(server.url);
  await logIn("barley");
  await expect(page.getByLabel("Server password")).toHaveAccessibleDescription(/password/i);
  await expectAccessible(page);
  await logIn("sesame");
  await button(page, "Start a room").click();

  await page.getByText("Watching and streaming").click();
  const overlayLink = await page.getByRole("link", { name: "The overlay" }).getAttribute("href");
  const stranger = await newVisitor();
  await stranger.goto(page.url());
  await expect(heading(stranger)).toHaveText("This server is private");
  await stranger.goto(`${overlayLink}stale`);
  await expect(heading(stranger)).toHaveText("Copy this overlay’s link from the lobby again");
  await stranger.goto(`${page.url()}/overlay`);
  await expect(heading(stranger)).toHaveText("Copy this overlay’s link from the lobby again");
  await stranger.goto(overlayLink ?? "");
  await expect(heading(stranger)).toHaveText("Waiting for the race");

  await server.kill();
  await expect(heading(stranger)).toHaveText("Reconnecting…");
  await button(page, "Race alone").click();
  await expect(page.getByText("Not connected. Try again in a moment.")).toBeVisible();
});

test("on a full disk the race goes on, and players hear that it is not kept", async ({
  page,
  startServer,
}) => {
  test.skip(process.platform !== "linux", "The disk is filled with prlimit.");
  const server = await startServer();
  await join(page, `${server.url}r/${await server.createRoom(QUICK)}`, "Ana");
  server.fillDisk();
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();
  await pressSteps(page, "LL");
  await expect(page.getByText("could not save this race, so it has no replay")).toBeVisible();
  await expect(heading(page)).toHaveText(/^You solve it in/);
  await expect(page.getByRole("link", { name: "Watch replay" })).toBeHidden();
});

test("behind a proxy that drops the upgrade the page says so, and says when it is gone", async ({
  page,
  server,
}) => {
  const proxy = createServer(({ url: path, method, headers }, answer) => {
    const { upgrade: _, connection: __, ...kept } = headers;
    const target = { host: "127.0.0.1", port: server.port, path, method, headers: kept };
    request(target, (real) =>
      real.pipe(answer.writeHead(real.statusCode ?? 502, real.headers)),
    ).end();
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  try {
    const { port } = proxy.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/r/${await server.createRoom()}/watch`);
    await expect(heading(page)).toHaveText("The live connection is blocked");
    await expect(page.getByRole("alert")).toContainText("WebSocket upgrade");
  } finally {
    proxy.close().closeAllConnections();
  }
  await button(page, "Try again now").click();
  await expect(heading(page)).toHaveText("The server is not answering");
});
