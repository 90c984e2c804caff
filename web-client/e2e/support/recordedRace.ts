import type { Page } from "@playwright/test";
import type { Server } from "./server";

/**
 * Runs a race over bare sockets, and gives its id once it has ended. Racers play in the order
 * given, each the steps that `stepsFor` picks for the boards, and then forfeit if not finished.
 */
export async function recordedRace(
  page: Page,
  server: Server,
  settings: object,
  stepsFor: (boards: string[]) => Record<string, string>,
  names = ["Ana", "Ben"],
): Promise<string> {
  const code = await server.createRoom({ countdownSeconds: 0, ...settings });
  const sockets = await page.context().newPage();
  await sockets.goto(`${server.url}healthz`);
  await sockets.exposeFunction("stepsFor", stepsFor);
  const id = await sockets.evaluate(playRace, { code, names });
  await sockets.close();
  return id;
}

declare function stepsFor(boards: string[]): Promise<Record<string, string>>;

/** Runs in the browser, whose WebSocket it borrows. */
async function playRace({ code, names }: { code: string; names: string[] }): Promise<string> {
  async function join(name: string) {
    const socket = new WebSocket(`ws://${location.host}/ws/rooms/${code}`);
    await new Promise((opened) => socket.addEventListener("open", opened));
    const send = (message: object) => socket.send(JSON.stringify(message));
    const next = (type: string) =>
      new Promise<{ race: string; boards: string[] }>((resolve) =>
        socket.addEventListener("message", ({ data }) => {
          if (JSON.parse(data).type === type) resolve(JSON.parse(data));
        }),
      );
    send({ type: "join", name });
    await next("welcome");
    return { name, send, next };
  }

  const racers = [];
  for (const name of names) racers.push(await join(name));
  const [host] = racers;
  if (!host) throw new Error("A race needs a racer");
  const ended = host.next("results");
  host.send({ type: "start" });
  const { race, boards } = await host.next("go");
  const steps = await stepsFor(boards);
  for (const { name, send, next } of racers) {
    for (const [seq, step] of [...(steps[name] ?? "")].entries()) {
      send({ type: "move", race, seq, steps: step });
    }
    send({ type: "forfeit" });
    await Promise.race([next("forfeited"), next("error")]);
  }
  await ended;
  return race;
}
