import { expect, test } from "bun:test";
import { connect } from "node:net";
import { waitFor } from "../waiting.ts";
import { delayingProxy, JITTER } from "./proxy.ts";

test("the proxy delays both ways, and keeps the order", async () => {
  using echo = Bun.listen({
    hostname: "127.0.0.1",
    port: 0,
    socket: { data: (socket, piece) => void socket.write(piece) },
  });
  using proxy = await delayingProxy(`127.0.0.1:${echo.port}`, 200);
  const client = connect(Number(proxy.host.split(":")[1]), "127.0.0.1").setNoDelay();
  const sent = "abcdefghijklmnopqrstuvwxyz";
  const sentAt = performance.now();
  let heard = "";
  let firstMs: number | undefined;
  client.on("data", (piece) => {
    firstMs ??= performance.now() - sentAt;
    heard += piece;
  });
  for (const letter of sent) {
    client.write(letter);
    await Bun.sleep(1);
  }
  await waitFor("the echo", () => heard.length === sent.length);
  client.destroy();
  expect(heard).toBe(sent);
  expect(firstMs).toBeGreaterThan(200 * (1 - JITTER) - 2);
});
