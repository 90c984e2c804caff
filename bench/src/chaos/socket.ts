import type { Message } from "./messages.ts";

// As the browser client has them during a race.
const QUIET_MS = 1_500;
const ANSWER_MS = 2_500;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 4_000;

export interface SocketUser {
  url(): string;
  headers: Record<string, string>;
  greeting(): object;
  /** `current` is false for a socket that has been given up. */
  receive(message: Message, current: boolean): void;
}

/**
 * Reconnects as the browser client does. A silent socket is given up but left open, so that
 * whatever a paused node says on waking is still heard.
 */
export class ReconnectingSocket {
  private socket: WebSocket | undefined;
  welcomed = false;
  private failures = 0;
  private timer: Timer | undefined;

  constructor(private readonly user: SocketUser) {
    this.connect();
  }

  send(message: object): void {
    if (this.welcomed) this.socket?.send(JSON.stringify(message));
  }

  stop(): void {
    const { socket } = this;
    this.socket = undefined;
    clearTimeout(this.timer);
    socket?.terminate();
  }

  private connect(): void {
    const socket = new WebSocket(this.user.url(), { headers: this.user.headers });
    this.socket = socket;
    this.after(QUIET_MS + ANSWER_MS, () => this.giveUp());
    socket.onopen = () => socket.send(JSON.stringify(this.user.greeting()));
    socket.onclose = () => socket === this.socket && this.giveUp();
    socket.onmessage = ({ data }) => {
      const message: Message = JSON.parse(data);
      if (socket === this.socket) this.heard(message);
      this.user.receive(message, socket === this.socket);
    };
  }

  private heard({ type }: Message): void {
    if (type === "welcome") {
      this.welcomed = true;
      this.failures = 0;
    }
    this.after(QUIET_MS, () => {
      this.send({ type: "ping", at: 0 });
      this.after(ANSWER_MS, () => this.giveUp());
    });
  }

  private giveUp(): void {
    const { socket, welcomed } = this;
    this.socket = undefined;
    this.welcomed = false;
    if (!welcomed) socket?.terminate();
    const most = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.after(most * (0.5 + Math.random() / 2), () => this.connect());
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
