import { batch, signal } from "@preact/signals";
import { t } from "../../ui/i18n";
import { checkHealth } from "./api";
import { withOwnNames } from "./givenNames";
import { ApiError } from "./http";
import { newsOf } from "./news";
import type { Trail } from "./outbox";
import { say } from "./reasons";
import { ReconnectingSocket } from "./reconnectingSocket";
import { RoomState } from "./roomState";
import type {
  ClientMessage,
  ErrorCode,
  Failure,
  Join,
  Notice,
  ServerMessage,
  Welcome,
} from "./wire";

/** Why a connection ended and will not be tried again. */
export interface CloseReason {
  readonly code: ErrorCode | "replaced" | "kicked" | "ended" | "left";
  readonly message: string;
}

/** "blocked": the server answers requests but no socket opens. "busy": it asked us to wait. */
export type Health = "connecting" | "online" | "offline" | "blocked" | "busy" | "database_away";

export interface ConnectionOptions {
  readonly url: string;
  readonly join: Omit<Join, "type">;
  /** Steps played before the page was reloaded. */
  readonly trail?: Trail;
  /** Asks for the room over HTTP, since a browser never tells why a socket did not open. */
  readonly probe?: () => Promise<unknown>;
}

const ENDED: CloseReason = { code: "ended", message: t("The room was closed for everyone.") };

const CLOSE_REASONS: Record<number, CloseReason | undefined> = {
  4001: { code: "replaced", message: t("Your seat is now open in another tab or window.") },
  4002: { code: "kicked", message: t("The host removed you from this room.") },
  4003: ENDED,
};

/** Nobody can remove a watcher, who has no name. Only a new password closes their socket. */
const WATCHER_CLOSE_REASONS: typeof CLOSE_REASONS = {
  4002: { code: "wrong_password", message: t("The room’s password has changed.") },
  4003: ENDED,
};

const WORTH_RETRYING: readonly ErrorCode[] = ["server_full", "rate_limited", "unavailable"];

/** The start may come late, and so may one answer. The promptest of a few sets the clock. */
const CLOCK_CHECKS = 3;

/** A server that is just coming up can fail one socket and answer the next request. */
const FAILURES_THAT_MEAN_BLOCKED = 3;

/** The server reports dropped messages only once a second, so wait a little longer than that. */
const RESEND_AFTER_MS = 1_100;

/** Joins a room and stays in it, resuming the seat whenever the socket drops. */
export class Connection {
  /** Present from the first welcome on. */
  readonly state = signal<RoomState | undefined>(undefined);
  readonly token;
  readonly health = signal<Health>("connecting");
  readonly closeReason = signal<CloseReason | undefined>(undefined);
  /** The latest message to show as a toast. */
  readonly toast = signal<{ message: string } | undefined>(undefined);
  readonly socket: ReconnectingSocket;
  private failuresWhileServerAnswers = 0;
  private clockChecksLeft = 0;
  private resending?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: ConnectionOptions) {
    this.token = signal(options.join.token);
    this.socket = new ReconnectingSocket(options.url, {
      opened: () => this.join(),
      received: (message) => batch(() => this.receive(withOwnNames(message))),
      dropped: (code, hadOpened) => this.dropped(code, hadOpened),
      isServerUp: () => this.isServerUp(),
    });
    if (options.trail) this.socket.setPace("urgent");
  }

  /** Sends what the player asked for, or tells them that it cannot be sent now. */
  ask(message: ClientMessage): boolean {
    const online = this.health.peek() === "online";
    if (online) this.socket.send(message);
    else this.toast.value = { message: t("Not connected. Try again in a moment.") };
    return online;
  }

  /** Gives up the seat. Without a socket it lapses by itself. */
  leave(): void {
    this.socket.send({ type: "leave" });
    this.close({ code: "left", message: t("You left the room.") });
  }

  private join(): void {
    const token = this.token.peek();
    this.failuresWhileServerAnswers = 0;
    this.socket.send({ type: "join", ...(token ? { token } : this.options.join) });
  }

  private receive(message: ServerMessage): void {
    const before = this.state.peek()?.room.peek();
    if (message.type === "welcome") this.welcomed(message);
    else if (message.type === "error") this.refused(message);
    else this.state.peek()?.receive(message);
    if (message.type === "notice") this.noticed(message);

    const state = this.state.peek();
    const resumed = !before && this.options.join.token;
    const news = state?.you && !resumed && newsOf(before, state.room.peek(), state.you);
    if (news) this.toast.value = { message: news };
    // Nameless watchers may be thousands, and have no result at stake.
    if (state?.you) this.keepTime(state, message);
  }

  private keepTime(state: RoomState, { type }: ServerMessage): void {
    const racing = state.racing.peek();
    this.socket.setPace(racing || state.startsAt.peek() !== undefined ? "urgent" : "relaxed");
    if (type === "go" || type === "welcome") this.clockChecksLeft = CLOCK_CHECKS;
    else if (type !== "pong") return;
    if (racing && this.clockChecksLeft-- > 0) this.socket.check();
  }

  private welcomed(welcome: Welcome): void {
    this.socket.resetBackoff();
    this.health.value = "online";
    this.token.value = welcome.token;
    const server = {
      // What is played while offline goes out after the next welcome.
      send: (move: ClientMessage) => this.health.peek() === "online" && this.socket.send(move),
      resync: () => this.socket.drop(),
    };
    if (this.state.peek()) this.state.peek()?.receive(welcome);
    else this.state.value = new RoomState(welcome, server, this.options.trail);
  }

  /** A room that moves is back before a toast could be read. */
  private noticed(notice: Notice): void {
    if (notice.reason === "database_away") this.health.value = "database_away";
    else if (notice.reason !== "room_moving") this.toast.value = { message: say(notice) };
  }

  private refused(refusal: Failure): void {
    const failure = { ...refusal, message: say(refusal) };
    if (this.health.peek() === "online") {
      // Steps can still be in flight when a race ends. That needs no message.
      if (failure.code !== "not_racing") this.toast.value = failure;
      if (failure.code === "rate_limited") this.resendSoon();
    } else if (failure.code === "not_joined") {
      // The join reached the server too late. The seat is still there, so try again.
      this.socket.drop();
    } else if (WORTH_RETRYING.includes(failure.code)) {
      this.health.value = "busy";
      this.toast.value = failure;
      this.socket.drop();
    } else {
      this.close(failure);
    }
  }

  /** The server notices a lost step when the next one arrives. A winning step has no next. */
  private resendSoon(): void {
    clearTimeout(this.resending);
    this.resending = setTimeout(() => this.state.peek()?.resend(), RESEND_AFTER_MS);
  }

  private dropped(code: number | undefined, hadOpened: boolean): void {
    const watching = this.state.peek() && !this.token.peek();
    const closeReason = code && (watching ? WATCHER_CLOSE_REASONS : CLOSE_REASONS)[code];
    if (closeReason) this.close(closeReason);
    if (this.health.peek() === "online") this.health.value = "offline";
    if (!hadOpened) void this.diagnose();
  }

  private async isServerUp(): Promise<boolean> {
    try {
      await checkHealth();
      return true;
    } catch {
      this.failuresWhileServerAnswers = 0;
      if (this.health.peek() !== "online") this.health.value = "offline";
      return false;
    }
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
        this.close({ code: "no_such_room", message: failure.message });
      }
    }
    if (this.health.peek() !== "online") this.health.value = health;
  }

  private close(closeReason: CloseReason): void {
    this.socket.stop();
    this.closeReason.value = closeReason;
  }
}
