import type { ClientMessage, ServerMessage } from "./wire";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 4_000;

export interface SocketListener {
  opened(): void;
  received(message: ServerMessage): void;
  /** `code` is absent if the client closed the socket. A retry follows unless it is stopped. */
  dropped(code: number | undefined, hadOpened: boolean): void;
}

/** A socket that notices when it is dead, and reconnects until it is stopped. */
export class ReconnectingSocket {
  private socket?: WebSocket;
  private opened = false;
  private stopped = false;
  private failures = 0;
  private retry?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;
  private readonly heartbeat = setInterval(() => this.ping(), PING_EVERY_MS);

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {
    this.connect();
  }

  send(message: ClientMessage): void {
    if (this.opened) this.socket?.send(JSON.stringify(message));
  }

  /** Finds out now whether the socket works. A phone that was locked may never report a close. */
  check(): void {
    if (this.socket) this.ping();
    else this.connect();
  }

  /** Call it after a successful join, so that the next retry comes quickly. */
  resetBackoff(): void {
    this.failures = 0;
  }

  /** Gives up this socket for a new one. */
  drop(code?: number): void {
    if (!this.socket) return;
    const hadOpened = this.opened;
    this.disconnect();
    this.listener.dropped(code, hadOpened);
    if (this.stopped) return;
    // Jitter spreads out the reconnections after a server restart.
    const wait = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.heartbeat);
    this.disconnect();
  }

  private connect(): void {
    if (this.stopped) return;
    this.disconnect();
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.expectAnswer(2 * ANSWER_WITHIN_MS);
    socket.onopen = () => {
      this.opened = true;
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => {
      this.forgetDeadline();
      this.listener.received(JSON.parse(data));
    };
    socket.onclose = ({ code }) => this.drop(code);
  }

  private disconnect(): void {
    clearTimeout(this.retry);
    this.forgetDeadline();
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
    this.opened = false;
  }

  private ping(): void {
    if (!this.opened) return;
    this.send({ type: "ping", at: Math.round(performance.now()) });
    this.expectAnswer(ANSWER_WITHIN_MS);
  }

  private expectAnswer(withinMs: number): void {
    this.deadline ??= setTimeout(() => this.drop(), withinMs);
  }

  private forgetDeadline(): void {
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
