import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** Each one-way delay is uniform within this share of half the round trip. */
export const JITTER = 0.2;

/** Passes on what `source` sends, each piece after a delay of its own, and in order. */
function delay(source: Socket, sink: Socket, meanMs: number): void {
  let last = Promise.resolve();
  source.setNoDelay();
  source.on("data", (piece) => {
    const travel = meanMs > 0 && Bun.sleep(meanMs * (1 + JITTER * (2 * Math.random() - 1)));
    last = Promise.all([last, travel]).then(() => void sink.write(piece));
  });
  source.on("error", () => sink.destroy());
  source.on("close", () => last.then(() => sink.destroy()));
}

/** A TCP proxy on loopback that stands for a slow link to `target`. */
export async function delayingProxy(target: string, roundTripMs: number) {
  const { hostname, port } = new URL(`http://${target}`);
  const proxy = createServer((client) => {
    const server = connect(Number(port), hostname);
    delay(client, server, roundTripMs / 2);
    delay(server, client, roundTripMs / 2);
  });
  await new Promise<void>((listening) => proxy.listen(0, hostname, listening));
  return {
    host: `${hostname}:${(proxy.address() as AddressInfo).port}`,
    [Symbol.dispose]: () => void proxy.close(),
  };
}
