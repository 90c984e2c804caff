import { Board, REVERSE, type Step } from "./board.ts";

const GATHER_MS = 50;

export type Send = (type: string, fields: object) => void;

export interface Move {
  race: string;
  seq: number;
  steps: string;
}

interface Racer {
  id: string;
  board: Board;
  seq: number;
  unsent: string;
  finished: boolean;
}

export const newId = (): string => crypto.randomUUID().slice(-12);

/** The job that every peer does for a room: check each step, gather for 50 ms, tell everybody. */
export class Game {
  private readonly board: string;
  private readonly broadcast: Send;
  private readonly players: string[] = [];
  private racers = new Map<string, Racer>();
  private race = "";
  private startedAt = 0;
  private podium: string[] = [];
  private gathering: ReturnType<typeof setTimeout> | undefined;

  constructor(board: string, broadcast: Send) {
    this.board = board;
    this.broadcast = broadcast;
  }

  /** Returns the player's id. Somebody with no name only watches. */
  join(name: string | undefined): string | undefined {
    if (name === undefined) return undefined;
    const id = this.players.length.toString(36);
    this.players.push(id);
    return id;
  }

  start(): void {
    this.race = newId();
    this.startedAt = performance.now();
    this.podium = [];
    this.racers = new Map(
      this.players.map((id) => [
        id,
        { id, board: new Board(this.board), seq: 0, unsent: "", finished: false },
      ]),
    );
    this.broadcast("go", { race: this.race, boards: [this.board], players: this.players });
  }

  /** Returns the reason if the move is refused. */
  move(player: string | undefined, { race, seq, steps }: Move): string | undefined {
    const racer = this.racers.get(player ?? "");
    if (!racer || racer.finished || race !== this.race) return "not_racing";
    if (seq !== racer.seq || typeof steps !== "string") return "out_of_sync";
    if (!playWhole(racer.board, steps)) return "illegal_step";
    racer.seq += steps.length;
    racer.unsent += steps;
    if (racer.board.won) this.finish(racer);
    else this.gathering ??= setTimeout(() => this.flush(), GATHER_MS);
    return undefined;
  }

  stop(): void {
    this.flush();
    this.racers.clear();
    this.broadcast("results", { race: this.race, winner: this.podium[0] });
  }

  private finish(racer: Racer): void {
    racer.finished = true;
    const place = this.podium.push(racer.id);
    const timeMs = Math.round(performance.now() - this.startedAt);
    this.flush();
    this.broadcast("finished", { race: this.race, player: racer.id, place, timeMs });
  }

  private flush(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    const players = [];
    for (const racer of this.racers.values()) {
      if (racer.unsent === "") continue;
      players.push({ id: racer.id, seq: racer.seq - racer.unsent.length, steps: racer.unsent });
      racer.unsent = "";
    }
    if (players.length > 0) this.broadcast("progress", { race: this.race, players });
  }
}

function playWhole(board: Board, steps: string): boolean {
  for (let played = 0; played < steps.length; played++) {
    if (board.play(steps.charAt(played))) continue;
    while (played-- > 0) board.play(REVERSE[steps.charAt(played) as Step]);
    return false;
  }
  return true;
}
