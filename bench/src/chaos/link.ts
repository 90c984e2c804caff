import { connect, createServer, type Socket } from "node:net";
import { freePort } from "../server/server.ts";
import { sleep } from "../waiting.ts";

/** A TCP proxy on loopback. While it is cut nothing arrives, and afterwards everything does, late. */
export class Link {
  readonly port = freePort();
  private mended = Promise.resolve();

  constructor(target: number) {
    createServer((client) => {
      const server = connect(target, "127.0.0.1");
      this.pass(client, server);
      this.pass(server, client);
    }).listen(this.port, "127.0.0.1");
  }

  cut(seconds: number): Promise<void> {
    this.mended = sleep(seconds);
    return this.mended;
  }

  private pass(source: Socket, sink: Socket): void {
    let last: Promise<unknown> = Promise.resolve();
    const inTurn = (action: () => void) => {
      last = Promise.all([last, this.mended]).then(action);
    };
    source.setNoDelay();
    source.on("data", (piece) => inTurn(() => sink.writable && sink.write(piece)));
    source.on("error", () => source.destroy());
    source.on("close", () => inTurn(() => sink.end()));
  }
}
