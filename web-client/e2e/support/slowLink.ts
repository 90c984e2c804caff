import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A TCP proxy in front of a local server, which delays every byte by `delayMs` each way. */
export class SlowLink {
  /** While true, bytes vanish and nothing is closed, as on a network that has died. */
  dead = false;
  private readonly sockets = new Set<Socket>();
  private readonly proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: this.serverPort, noDelay: true });
    this.relay(near, far);
    this.relay(far, near);
  });

  constructor(
    private readonly serverPort: number,
    private readonly delayMs: number,
  ) {}

  get url(): string {
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}/`;
  }

  async open(): Promise<void> {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
  }

  close(): void {
    this.proxy.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private relay(from: Socket, to: Socket): void {
    const later = (act: () => void) => this.dead || setTimeout(act, this.delayMs);
    this.sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    // A close follows, and is passed on.
    from.on("error", () => {});
  }
}
