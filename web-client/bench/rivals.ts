import type { Page } from "@playwright/test";

/** With the gap in its home corner, these steps take it round and round a square of nine cells. */
export const LAP = "RRDDLLUU";

interface Rivals {
  code: string;
  count: number;
  stepsPerSecond: number;
}

/** Seats racers from real sockets in `page`. From the start on, each plays laps at a steady rate. */
export async function joinRivals(page: Page, rivals: Rivals): Promise<void> {
  await page.goto("healthz");
  await page.evaluate(
    async ({ code, count, stepsPerSecond, lap }) => {
      const interval = 1000 / stepsPerSecond;
      const seat = (index: number) =>
        new Promise<void>((seated) => {
          const socket = new WebSocket(`ws://${location.host}/ws/rooms/${code}`);
          const send = (message: object) => socket.send(JSON.stringify(message));
          socket.onopen = () => send({ type: "join", name: `Rival ${index + 1}`, guest: true });
          socket.onmessage = ({ data }) => {
            const { type, race } = JSON.parse(data);
            if (type === "welcome") {
              send({ type: "ready", ready: true });
              seated();
            } else if (type === "go") {
              socket.onmessage = null;
              let seq = 0;
              const step = () =>
                send({ type: "move", race, steps: lap[seq % lap.length], seq: seq++ });
              setTimeout(() => setInterval(step, interval), (interval * index) / count);
            }
          };
        });
      for (let index = 0; index < count; index++) await seat(index);
    },
    { ...rivals, lap: LAP },
  );
}
