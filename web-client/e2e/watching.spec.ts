import { expectAccessible } from "./support/axe";
import {
  addBot,
  boardOf,
  button,
  EASY_BOARD,
  heading,
  join,
  QUICK,
  startRace,
} from "./support/room";
import { ownBoard, pressSteps } from "./support/solve";
import { expect, test } from "./support/test";

test("a latecomer sees every board and the standings, and follows one by a click", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ countdownSeconds: 0, width: 6, height: 6 })}`;
  await join(ana, link, "Ana");
  for (let bots = 0; bots < 4; bots++) await addBot(ana);
  await startRace(ana);
  await ana.close();

  const ben = await newVisitor();
  await ben.goto(link);
  await button(ben, "Join").click();
  await expect(ben.getByText("You are in the next race")).toBeVisible();
  await expect(ben.getByRole("img", { name: /’s board$/ })).toHaveCount(5);
  const standings = ben.getByRole("region", { name: "Standings" });
  await expect(standings.getByRole("row", { name: "Ana" })).toContainText("Away");
  await expectAccessible(ben);

  const widthOfAna = async () => (await boardOf(ben, "Ana").boundingBox())?.width ?? 0;
  const small = await widthOfAna();
  await button(ben, "Follow Ana").click();
  await expect.poll(widthOfAna).toBeGreaterThan(1.5 * small);
  await expect(button(ben, "Stop following Ana")).toBeFocused();
  await ben.keyboard.press("Enter");
  await expect.poll(widthOfAna).toBe(small);
});

test("the overlay is transparent, takes no seat, and follows a rematch", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, maxPlayers: 1 })}`;
  const overlay = await newVisitor();
  await overlay.goto(`${link}/overlay?view=both&clock=off`);
  await expect(heading(overlay)).toHaveText("Waiting for the race");
  for (const layer of ["html", "body", "main"]) {
    await expect(overlay.locator(layer)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }

  await join(ana, link, "Ana");
  await button(ana, "Race alone").click();
  await expect(ownBoard(ana)).toBeVisible();
  await expect(overlay.getByRole("region", { name: "Standings" })).toContainText("Ana");
  await expect(overlay.getByRole("timer")).toBeHidden();
  await expectAccessible(overlay);
  await pressSteps(ana, "LL");
  await expect(heading(overlay)).toHaveText(/^Ana solves it in/);

  await startRace(ana);
  await expect(boardOf(overlay, "Ana")).toHaveAttribute("data-board", EASY_BOARD);
});

test("a nameless watcher's overlay link opens a locked room, until its password changes", async ({
  page: watcher,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ password: "sesame" })}`;
  await watcher.goto(`${link}/watch`);
  await watcher.getByLabel("Room password").fill("sesame");
  await watcher.keyboard.press("Enter");
  await button(watcher, "Watching and streaming").click();
  const overlay = await newVisitor({ viewport: { width: 800, height: 600 } });
  await overlay.goto(
    (await watcher.getByRole("link", { name: "The overlay" }).getAttribute("href")) ?? "",
  );
  await expect(heading(overlay)).toHaveText("Waiting for the race");

  const ana = await newVisitor();
  await ana.goto(link);
  await ana.getByLabel("Room password").fill("sesame");
  await button(ana, "Join").click();
  await ana.getByRole("button", { name: /settings/i }).click();
  await ana.getByLabel("Room password").fill("barley");
  await ana.keyboard.press("Enter");
  await expect(heading(overlay)).toHaveText(/^The room’s password changed/);
  await overlay.reload();
  await expect(heading(overlay)).toHaveText("Copy this overlay’s link from the lobby again");
});

test("a crowd fits the overlay, and a phone's stage follows a racer into the rematch", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const settings = { countdownSeconds: 0, width: 6, height: 6, maxPlayers: 16 };
  const link = `r/${await server.createRoom(settings)}`;
  await join(ana, link, "Ana");
  await ana.evaluate(seatCrowd, link);
  await expect(ana.getByText(/^Guest \d+$/)).toHaveCount(15);
  await startRace(ana);

  const overlay = await newVisitor({ viewport: { width: 800, height: 600 } });
  for (const view of ["both", "standings"]) {
    await overlay.goto(`${link}/overlay?view=${view}`);
    await expect(overlay.getByRole("row").nth(16)).toBeInViewport({ ratio: 1 });
  }

  const phone = await newVisitor({ viewport: { width: 360, height: 640 } });
  await phone.goto(`${link}/watch`);
  await button(phone, "Follow Ana").click();
  await button(ana, "Give up").click();
  await button(ana, "End the race for everyone").click();
  await expect(heading(phone)).toHaveText("Nobody finished");
  await startRace(ana);
  await expect(button(phone, "Stop following Ana")).toBeVisible();
});

/** Runs in the browser: seats fifteen guests, who get ready for every race and never move. */
function seatCrowd(link: string): void {
  for (let guest = 1; guest <= 15; guest++) {
    const socket = new WebSocket(`ws://${location.host}/ws/rooms/${link.slice(2)}`);
    const send = (message: object) => socket.send(JSON.stringify(message));
    socket.onopen = () => send({ type: "join", name: `Guest ${guest}`, guest: true });
    socket.onmessage = ({ data }) => {
      if (/^(welcome|results)$/.test(JSON.parse(data).type)) send({ type: "ready", ready: true });
    };
  }
}
