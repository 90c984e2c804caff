import type { Locator } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { seatGuests } from "./support/guests";
import { button, heading, join, QUICK } from "./support/room";
import { expect, test } from "./support/test";

test.use({ viewport: { width: 1280, height: 720 } });

/** The size of the smallest text, of those that are whole and on the screen. */
function readable(names: Locator) {
  return names.evaluateAll((all) => {
    const whole = all.filter((name) => {
      const { right, bottom } = name.getBoundingClientRect();
      return name.scrollWidth <= name.clientWidth && right <= innerWidth && bottom <= innerHeight;
    });
    const sizes = whole.map((name) => Number.parseFloat(getComputedStyle(name).fontSize));
    return { count: whole.length, large: Math.min(...sizes) >= 22 };
  });
}

test("a host with no seat runs an evening of forty from the big screen", async ({
  page: screen,
  newVisitor,
  server,
}) => {
  const code = await server.createRoom({
    ...QUICK,
    lagCreditMs: 0,
    maxPlayers: 41,
    series: "points",
    rounds: 2,
  });
  await join(screen, `r/${code}`, "Ana");
  await screen.getByRole("link", { name: "Host on the big screen" }).click();
  await expect(screen.getByRole("img", { name: /^QR code/ })).toBeInViewport({ ratio: 1 });
  await expect(screen.getByText("Tic-tac-toe")).toBeHidden();
  await screen.reload();

  const overlay = await newVisitor({ viewport: { width: 480, height: 600 } });
  await overlay.goto(`r/${code}/overlay?view=series&max=3`);
  const guests = await seatGuests(overlay, code, 40);
  const names = screen.getByRole("main").getByText(/^Guest \d+$/);
  const forty = { count: 40, large: true };
  await expect.poll(() => readable(names)).toEqual(forty);
  await expectAccessible(screen);

  await button(screen, "Start").click();
  await expect(screen.getByRole("img", { name: /’s board$/ })).toHaveCount(40);
  await expect.poll(() => readable(names)).toEqual(forty);
  await guests.finishInOrder("LL");
  await expect(heading(screen)).toHaveText("After round 1 of 2");
  await expect.poll(() => readable(names)).toEqual(forty);
  await expect(overlay.locator("tbody tr")).toHaveText([/Guest 140/, /Guest 239/, /Guest 338/]);

  await button(screen, "Next round").click();
  await guests.finishInOrder("LL");
  await expect(heading(screen)).toHaveText("Guest 1 wins the evening");
  await expect(screen.getByRole("list", { name: "Podium" })).toContainText("Guest 11st 80 points");
  await expectAccessible(screen);
});

test("a club's stage and overlay follow its room through a password and a new room", async ({
  page: ana,
  newVisitor,
  startServer,
}) => {
  const server = await startServer({ FIFTEEN_PASSWORD: "outer", FIFTEEN_ADMIN_PASSWORD: "op" });
  const post = async (route: string, data = {}) =>
    (await ana.request.post(`${server.url}api/${route}`, { data })).json();
  await ana.request.post(`${server.url}api/login`, { data: { password: "outer" } });
  await post("people", { name: "Ana" });
  const { id } = await post("clubs", { name: "Tuesdays" });
  await ana.goto(`${server.url}c/${id}`);
  await ana.getByText("Big screen and streaming").click();
  const path = async (name: string) =>
    new URL((await ana.getByRole("link", { name }).getAttribute("href")) ?? "").pathname.slice(1);
  const [stagePath, overlayPath] = [await path("The stage"), await path("The overlay")];
  expect(stagePath + overlayPath).not.toContain(id);

  const overlay = await newVisitor();
  await overlay.goto(`${server.url}${overlayPath}?code`);
  await expect(heading(overlay)).toHaveText("Waiting for Tuesdays to open its room");
  const shown = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;
  const first = await post(`clubs/${id}/room`);
  await expect(overlay.getByText(shown(first.code))).toBeVisible();

  await ana.request.delete(`${server.url}api/admin/rooms/${first.code}`, {
    headers: { Authorization: "Bearer op" },
  });
  const second = await post(`clubs/${id}/room`);
  await ana.evaluate(lockRoom, second.code);
  await ana.goto(server.url + stagePath);
  for (const page of [ana, overlay]) await expect(page.getByText(shown(second.code))).toBeVisible();
});

/** Runs in the browser, whose cookies make it the room's owner. */
function lockRoom(code: string): Promise<void> {
  const socket = new WebSocket(`ws://${location.host}/ws/rooms/${code}`);
  socket.onopen = () => {
    socket.send(JSON.stringify({ type: "join", name: "Ana" }));
    socket.send(JSON.stringify({ type: "settings", settings: { password: "inner" } }));
  };
  return new Promise((locked) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === "watchKey" && locked();
  });
}
