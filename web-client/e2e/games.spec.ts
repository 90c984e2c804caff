import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import {
  boardOf,
  button,
  clockOf,
  EASY_BOARD,
  heading,
  join,
  PHONE,
  QUICK,
  startRace,
} from "./support/room";
import { solutionOf } from "./support/solution";
import { ownBoard, pressSteps, shown, solve } from "./support/solve";
import { expect, test } from "./support/test";

const AFTER_ONE_STEP_BLIND = "? ? ?/? ? ?/? 0 ?";

test("the fewest moves win, unseen until the end, and the replay says so", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, goal: "moves", timeLimitSeconds: 600 })}`;
  const ben = await newVisitor(PHONE);
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await startRace(ana, ben);

  await pressSteps(ana, "DULL");
  await expect(ana.getByText("Places come at the end")).toBeVisible();
  await expect(boardOf(ben, "Ana")).toHaveAccessibleName(/hidden until the end/);
  await expect(ben.getByRole("main")).toContainText(/0 moves\d+:\d\d left/);
  await expectAccessible(ben);
  await pressSteps(ben, "LL");
  await expect(heading(ana)).toHaveText("Ben wins in 2 moves");

  await ana.goto(
    (await ana.getByRole("link", { name: "Watch replay" }).getAttribute("href")) ?? "",
  );
  await expect(heading(ana)).toHaveText("Ben won in 2 moves");
});

test("blind tiles stay hidden through a reload, and whoever is cut off may finish", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, blind: true, graceSeconds: 0 })}`;
  const [ben, watcher] = [await newVisitor(PHONE), await newVisitor()];
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await watcher.goto(`${link}/watch`);
  await startRace(ana, ben);

  await expect(ownBoard(ben)).toHaveAttribute("data-board", EASY_BOARD);
  await pressSteps(ben, "L");
  await expect(boardOf(watcher, "Ben")).toHaveAttribute("data-board", AFTER_ONE_STEP_BLIND);
  await expect(boardOf(watcher, "Ana")).toHaveAttribute("data-board", EASY_BOARD);
  await ben.reload();
  await expect(ownBoard(ben)).toHaveAttribute("data-board", AFTER_ONE_STEP_BLIND);
  await expect(ownBoard(ben).getByRole("gridcell", { name: "tile" })).toHaveCount(8);
  await expect(boardOf(ben, "Ana")).toHaveAttribute("data-board", "? ? ?/? ? ?/0 ? ?");

  await pressSteps(ana, "LL");
  await button(ben, "Finish your board").click();
  await button(ben, "Hint").click();
  await expect(ben.getByText("Slide 8 left")).toBeVisible();
  await button(ana, "Race again").click();
  await expect(ben.getByText("Everyone is waiting for you")).toBeVisible();
  await expectAccessible(ben);
  await pressSteps(ben, "L");
  await expect(ben.getByText(/You solved it in [\d.:]+/)).toBeVisible();
  await button(ben, "I’m ready").click();
  await expect(ownBoard(ben)).toHaveAttribute("data-board", EASY_BOARD);
});

/** Joins as Ana with a bare socket, and gives the function that sends her messages. */
async function hostBySocket(page: Page, serverUrl: string, code: string) {
  await page.goto(`${serverUrl}healthz`);
  const socket = await page.evaluateHandle(
    async (url) => {
      const socket = new WebSocket(url);
      socket.onopen = () => socket.send(JSON.stringify({ type: "join", name: "Ana" }));
      await new Promise((welcomed) => socket.addEventListener("message", welcomed));
      return socket;
    },
    `${serverUrl.replace("http", "ws")}ws/rooms/${code}`,
  );
  return (message: object) =>
    socket.evaluate((open, text) => open.send(text), JSON.stringify(message));
}

test("a late starter solves their own boards, and waits through a reload and a restart", async ({
  page,
  newVisitor,
  startServer,
}) => {
  const server = await startServer();
  const code = await server.createRoom({
    deal: "walk",
    depth: 2,
    countdownSeconds: 0,
    graceSeconds: 0,
  });
  const send = await hostBySocket(await newVisitor(), server.url, code);
  await join(page, `${server.url}r/${code}`, "Ben");

  await send({ type: "handicap", id: "m2", boards: 2, delayMs: 1_000 });
  await send({ type: "start" });
  await expect(page.getByText("Board 1/2")).toBeVisible();
  expect(await clockOf(page)).toBeGreaterThanOrEqual(1);
  await solve(page);
  await solve(page);
  await expect(heading(page)).toContainText("You win");

  await send({ type: "handicap", id: "m2", boards: 1, delayMs: 120_000 });
  await send({ type: "start" });
  await expect(heading(page)).toHaveText("You start in");
  await page.reload();
  await expect(page.getByText("Your handicap: 120 s late")).toBeVisible();
  await server.kill("SIGTERM");
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await server.start();
  await expect(page.getByText("Reconnecting")).toBeHidden();
  await expect(heading(page)).toHaveText("You start in");
});

test("practice keeps a best for fewest moves, beside the optimum, also blind", async ({
  page,
  startServer,
}) => {
  // A race that another test left on the shared server could hold this board's solution back.
  const { url } = await startServer();
  await page.goto(`${url}practice?size=3x3&deal=walk&depth=2&goal=moves&blind=true`);
  const steps = solutionOf(await shown(ownBoard(page)));
  await pressSteps(page, steps.slice(0, 1));
  await expect(ownBoard(page)).toHaveAttribute("data-board", /^[?0 /]+$/);
  await pressSteps(page, steps.slice(1));
  await expect(page.getByText("The shortest solution takes 2 moves.")).toBeVisible();
  await expect(page.getByRole("row", { name: "Best" }).getByRole("cell").first()).toHaveText(
    `${steps.length}`,
  );
});
