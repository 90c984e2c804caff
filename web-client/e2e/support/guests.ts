import type { Page } from "@playwright/test";
import type { ServerMessage } from "../../src/model/net/wire";

/** Seats "Guest 1" and so on, on sockets of a page that is on the server's site. */
export async function seatGuests(page: Page, code: string, count: number) {
  const guests = await page.evaluateHandle(openSockets, { code, count });
  return {
    /** Each plays those steps once the one before has a place. */
    finishInOrder: (steps: string) =>
      guests.evaluate(async (all, steps) => {
        for (const finish of all) await finish(steps);
      }, steps),
  };
}

/** Runs in the browser. Gives each guest's way to finish the next race. */
function openSockets({ code, count }: { code: string; count: number }) {
  return Array.from({ length: count }, (_, index) => {
    const socket = new WebSocket(`ws://${location.host}/ws/rooms/${code}`);
    const send = (message: object) => socket.send(JSON.stringify(message));
    let you: string | undefined;
    let race: string | undefined;
    socket.onopen = () => send({ type: "join", name: `Guest ${index + 1}` });
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "welcome") you = message.you;
      if (message.type === "go") race = message.race;
      if (message.type === "finished" && message.player === you) race = undefined;
    };
    const nextMessage = () =>
      new Promise((heard) => socket.addEventListener("message", heard, { once: true }));
    return async (steps: string) => {
      while (!race) await nextMessage();
      send({ type: "move", race, seq: 0, steps });
      while (race) await nextMessage();
    };
  });
}
