import type { Message, RaceView, RoomView } from "./messages.ts";
import type { Room } from "./room.ts";
import { ReconnectingSocket, type SocketUser } from "./socket.ts";
import { stepsToWin } from "./steps.ts";

const STEP_MS = 200;
/** A message can be in flight as the phase changes, and a fault can make a join wait. */
const HARMLESS = ["wrong_phase", "not_racing", "not_joined", "unavailable"];

interface Run {
  race: string;
  steps: string;
  played: number;
  /** The race's clock at the last step played. */
  at: number;
}

/** Races whenever the room does, and plays on while it has no socket. */
export class Racer implements SocketUser {
  readonly headers: Record<string, string>;
  readonly socket: ReconnectingSocket;
  seat: { you: string; token: string } | undefined;
  private run: Run | undefined;

  constructor(
    private readonly room: Room,
    private readonly name: string,
    key?: string,
  ) {
    this.headers = key ? { "Fifteen-Key": key } : {};
    this.socket = new ReconnectingSocket(this);
  }

  url(): string {
    return `ws://${this.room.cluster.anyHost()}/ws/rooms/${this.room.code}`;
  }

  greeting(): object {
    return { type: "join", ...(this.seat ? { token: this.seat.token } : { name: this.name }) };
  }

  receive(message: Message, current: boolean): void {
    this.room.judge.hear(message);
    if (!current) return;
    switch (message.type) {
      case "welcome":
        this.seat ??= message;
        if (message.you !== this.seat.you) this.room.faults.add(`${this.name} got another seat`);
        this.room.welcomed();
        if (message.race && !message.race.over) this.resume(message.race);
        this.see(message.room);
        break;
      case "room":
        this.see(message.room);
        break;
      case "go":
        if (message.players.includes(this.seat?.you ?? "")) {
          void this.play(message.race, message.boards, 0);
        }
        break;
      case "rejected":
        this.room.faults.add(`a move in race ${message.race} was rejected as ${message.reason}`);
        break;
      case "error":
        if (!HARMLESS.includes(message.code)) this.room.faults.add(`error ${message.code}`);
        break;
    }
  }

  private see(view: RoomView): void {
    this.room.view = view;
    const ready = view.members.some(({ id, ready }) => ready && id === this.seat?.you);
    if (this.room.racesOn && view.phase === "lobby" && !ready) this.getReady();
  }

  getReady(): void {
    this.socket.send({ type: "ready", ready: true });
  }

  private resume({ id, boards, elapsedMs, players }: RaceView): void {
    const own = players.find((player) => player.id === this.seat?.you);
    if (!own) return;
    if (this.run?.race === id) this.sendFrom(own.seq, this.run);
    else void this.play(id, boards, elapsedMs);
  }

  private async play(race: string, [board = ""]: string[], elapsedMs: number): Promise<void> {
    const goAt = performance.now() - elapsedMs;
    const length = ((this.room.raceSeconds * 1000) / STEP_MS) * (0.8 + 0.4 * Math.random());
    const run = { race, steps: stepsToWin(board, length), played: 0, at: 0 };
    this.run = run;
    while (run.played < run.steps.length) {
      await Bun.sleep(STEP_MS * (0.5 + Math.random()));
      if (this.run !== run) return;
      run.at = Math.floor(performance.now() - goAt);
      this.sendFrom(run.played++, run);
    }
  }

  private sendFrom(seq: number, { race, steps, played, at }: Run): void {
    if (seq < played)
      this.socket.send({ type: "move", race, seq, steps: steps.slice(seq, played), at });
  }
}
