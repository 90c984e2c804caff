import type { ClientMessage, ServerMessage } from "./wire";

/**
 * How long a socket may be quiet, how long an answer may take, how often to look for a server that
 * is down, and the longest wait after one that turned the socket away.
 */
const PACES = {
  relaxed: { quietMs: 5_000, answerMs: 4_000, pollMs: 2_000, retryMs: 4_000 },
  // A dead link shows within 5 s. A room that is loaded again takes racers' own times for only 5 s.
  urgent: { quietMs: 1_500, answerMs: 2_500, pollMs: 500, retryMs: 800 },
};
const OPEN_WITHIN_MS = 12_000;
const FIRST_RETRY_MS = 200;

export interface SocketListener {
  opened(): void;
  received(message: ServerMessage): void;
  /** `code` is absent if the client closed the socket. A retry follows unless it is stopped. */
  dropped(code: number | undefined, hadOpened: boolean): void;
  /** Asked before each retry, since Firefox delays a socket more for each one that has failed. */
  isServerUp(): Promise<boolean>;
}

/** A socket that notices when it is dead, and reconnects until it is stopped. */
export class ReconnectingSocket {
  private socket?: WebSocket;
  private opened = false;
  private stopped = false;
  private failures = 0;
  private pace = PACES.relaxed;
  private retry?: ReturnType<typeof setTimeout>;
  private quiet?: ReturnType<typeof setTimeout>;
  private deadline?: ReturnType<typeof setTimeout>;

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
    else this.poll();
  }

  setPace(pace: keyof typeof PACES): void {
    this.pace = PACES[pace];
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
    this.pollWithin(Math.min(this.pace.retryMs, FIRST_RETRY_MS * 2 ** this.failures++));
  }

  stop(): void {
    this.stopped = true;
    this.disconnect();
  }

  private pollWithin(ms: number): void {
    clearTimeout(this.retry);
    // Jitter spreads out the reconnections after a server restart.
    this.retry = setTimeout(() => this.poll(), ms * (0.5 + Math.random() / 2));
  }

  /** The next poll does not wait for this one, which hangs if packets are being lost. */
  private poll(): void {
    if (this.stopped) return;
    this.pollWithin(this.pace.pollMs);
    void this.listener.isServerUp().then((up) => up && this.connect());
  }

  private connect(): void {
    if (this.stopped || this.socket) return;
    clearTimeout(this.retry);
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.expectAnswer(OPEN_WITHIN_MS);
    socket.onopen = () => {
      this.opened = true;
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => {
      this.forgetDeadline();
      this.listener.received(JSON.parse(data));
      if (this.opened) this.quiet = setTimeout(() => this.ping(), this.pace.quietMs);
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
    // The system's clock, so that a round trip includes any time that the device slept.
    this.send({ type: "ping", at: Date.now() });
    this.expectAnswer(this.pace.answerMs);
  }

  private expectAnswer(withinMs: number): void {
    this.deadline ??= setTimeout(() => this.drop(), withinMs);
  }

  private forgetDeadline(): void {
    clearTimeout(this.quiet);
    clearTimeout(this.deadline);
    this.deadline = undefined;
  }
}
