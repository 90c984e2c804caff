import { batch, signal } from "@preact/signals";
import { ApiError } from "./http";
import { Link } from "./link";
import type { Trail } from "./outbox";
import { RoomState } from "./roomState";
import type { ClientMessage, ErrorCode, Failure, Join, ServerMessage, Welcome } from "./wire";

/** Why a connection is over for good: a refused join, or what was done to the seat. */
export interface Parting {
  readonly code: ErrorCode | "replaced" | "kicked" | "left";
  readonly message: string;
}

/** "blocked": the server answers requests but no socket opens. "busy": it asked us to wait. */
export type Health = "connecting" | "online" | "offline" | "blocked" | "busy";

export interface ConnectionOptions {
  readonly url: string;
  readonly join: Omit<Join, "type">;
  /** Steps played before the page was reloaded. */
  readonly trail?: Trail;
  /** Asks for the room over HTTP, since a browser never tells why a socket did not open. */
  readonly probe?: () => Promise<unknown>;
}

const PARTINGS: Record<number, Parting | undefined> = {
  4001: { code: "replaced", message: "Your seat is now open in another tab or window." },
  4002: { code: "kicked", message: "The host removed you from this room." },
};

/** A server that is just coming up can fail one socket and answer the next request. */
const FAILURES_THAT_MEAN_BLOCKED = 3;

/** The server warns of dropped messages once a second, so this wait covers the unwarned ones too. */
const RESEND_AFTER_MS = 1_100;

/** Joins a room and stays in it, resuming the seat whenever the link drops. */
export class Connection {
  /** Present from the first welcome on. */
  readonly state = signal<RoomState | undefined>(undefined);
  readonly token;
  readonly health = signal<Health>("connecting");
  readonly parting = signal<Parting | undefined>(undefined);
  /** The latest thing that the player should be told in passing. */
  readonly remark = signal<{ message: string } | undefined>(undefined);
  readonly link: Link;
  private failuresWhileServerAnswers = 0;
  private resending?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: ConnectionOptions) {
    this.token = signal(options.join.token);
    this.link = new Link(options.url, {
      opened: () => this.join(),
      heard: (message) => batch(() => this.hear(message)),
      dropped: (code, hadOpened) => this.dropped(code, hadOpened),
    });
  }

  /** Sends what the player asked for, or tells them that it cannot be sent now. */
  ask(message: ClientMessage): boolean {
    const online = this.health.peek() === "online";
    if (online) this.link.send(message);
    else this.remark.value = { message: "Not connected. Try again in a moment." };
    return online;
  }

  /** Gives up the seat. Without a link it lapses by itself. */
  leave(): void {
    this.link.send({ type: "leave" });
    this.part({ code: "left", message: "You left the room." });
  }

  private join(): void {
    const token = this.token.peek();
    this.failuresWhileServerAnswers = 0;
    this.link.send({ type: "join", ...(token ? { token } : this.options.join) });
  }

  private hear(message: ServerMessage): void {
    if (message.type === "welcome") this.welcomed(message);
    else if (message.type === "error") this.refused(message);
    else this.state.peek()?.hear(message);
    if (message.type === "notice") this.remark.value = message;
  }

  private welcomed(welcome: Welcome): void {
    this.link.settle();
    this.health.value = "online";
    this.token.value = welcome.token;
    const server = {
      // What is played while offline goes out after the next welcome.
      send: (move: ClientMessage) => this.health.peek() === "online" && this.link.send(move),
      resync: () => this.link.drop(),
    };
    if (this.state.peek()) this.state.peek()?.hear(welcome);
    else this.state.value = new RoomState(welcome, server, this.options.trail);
  }

  private refused(failure: Failure): void {
    if (this.health.peek() === "online") {
      // Steps still on their way when a race ends are nobody's mistake.
      if (failure.code !== "not_racing") this.remark.value = failure;
      if (failure.code === "rate_limited") this.resendSoon();
    } else if (failure.code === "not_joined") {
      // A dead spot held the join up for too long. The seat is still there.
      this.link.drop();
    } else if (failure.code === "server_full" || failure.code === "rate_limited") {
      this.health.value = "busy";
      this.remark.value = failure;
      this.link.drop();
    } else {
      this.part(failure);
    }
  }

  /** A later step would show the server the gap, but a winning step has none after it. */
  private resendSoon(): void {
    clearTimeout(this.resending);
    this.resending = setTimeout(() => this.state.peek()?.resend(), RESEND_AFTER_MS);
  }

  private dropped(code: number | undefined, hadOpened: boolean): void {
    const parting = code && PARTINGS[code];
    if (parting) this.part(parting);
    if (this.health.peek() === "online") this.health.value = "offline";
    if (!hadOpened) void this.diagnose();
  }

  private async diagnose(): Promise<void> {
    let health: Health = "offline";
    try {
      if (this.options.probe) {
        await this.options.probe();
        const blocked = ++this.failuresWhileServerAnswers >= FAILURES_THAT_MEAN_BLOCKED;
        health = blocked ? "blocked" : this.health.peek();
      }
    } catch (failure) {
      this.failuresWhileServerAnswers = 0;
      if (failure instanceof ApiError && failure.code === "no_such_room") {
        this.part({ code: "no_such_room", message: failure.message });
      }
    }
    if (this.health.peek() !== "online") this.health.value = health;
  }

  private part(parting: Parting): void {
    this.link.stop();
    this.parting.value = parting;
  }
}
