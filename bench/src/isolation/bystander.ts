// A worker, so that its times leave out the driver's own work for the heavy user.
import { reasonOf } from "../waiting.ts";
import { Client, from } from "../wire/client.ts";
import { post } from "../wire/http.ts";

declare const self: Worker;

export interface Visit {
  host: string;
  address: string;
}

export type Experience = { goMs: number; finishMs: number } | { failure: string };

const SETTINGS = { board: "1 2 3/4 5 6/7 0 8", countdownSeconds: 0 };

/** Two friends make a room and race in it. */
async function race({ host, address }: Visit): Promise<Experience> {
  const askedAt = performance.now();
  const { code } = await post<{ code: string }>(
    `http://${host}/api/rooms`,
    SETTINGS,
    from(address),
  );
  using ana = new Client(host, code, address);
  await ana.join({ name: "Ana" });
  using ben = new Client(host, code, address);
  await ben.join({ name: "Ben" });
  ana.send({ type: "start" });
  const [{ race }] = await Promise.all([ana.next("go"), ben.next("go")]);
  const goAt = performance.now();
  ana.send({ type: "move", race, seq: 0, steps: "L" });
  await Promise.all([ana.next("finished"), ben.next("finished")]);
  const finishMs = performance.now() - goAt;
  ben.send({ type: "forfeit" });
  await ana.next("results");
  return { goMs: goAt - askedAt, finishMs };
}

self.onmessage = async ({ data }: MessageEvent<Visit>) =>
  self.postMessage(await race(data).catch((error) => ({ failure: reasonOf(error) })));
