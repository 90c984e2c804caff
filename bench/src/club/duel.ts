import { waitFor } from "../waiting.ts";

export interface Person {
  id: string;
  key: string;
}

interface Heard {
  type: string;
  at: number;
  race?: string;
  boards?: string[];
}

/** Where the gap is, and its way round a 2x2 board: the step that it takes from each cell. */
const ROUND = [
  { step: "L", to: 1 },
  { step: "U", to: 3 },
  { step: "D", to: 0 },
  { step: "R", to: 2 },
] as const;

function solve(board: string): string {
  const tiles = board.split(/[ /]/);
  let steps = "";
  while (tiles.join("") !== "1230") {
    const gap = tiles.indexOf("0");
    const { step, to } = ROUND[gap] ?? ROUND[0];
    tiles[gap] = tiles[to] ?? "";
    tiles[to] = "0";
    steps += step;
  }
  return steps;
}

class Seat {
  private readonly socket: WebSocket;
  private readonly heard: Heard[] = [];

  constructor(url: string, { key }: Person) {
    this.socket = new WebSocket(url, { headers: { "Fifteen-Key": key } });
    this.socket.onopen = () => this.send({ type: "join", name: "Racer" });
    this.socket.onmessage = ({ data }) =>
      this.heard.push({ ...JSON.parse(data), at: performance.now() });
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  /** The next message of that type. All before it are dropped. */
  async next(type: string): Promise<Heard> {
    const index = () => this.heard.findIndex((message) => message.type === type);
    await waitFor(type, () => index() >= 0);
    return this.heard.splice(0, index() + 1).pop() as Heard;
  }
}

/** Two members who race in the club's room, so that every race is written to its tables. */
export class Duel {
  private constructor(private readonly seats: [Seat, Seat]) {}

  static async in(url: string, owner: Person, member: Person): Promise<Duel> {
    const seats: [Seat, Seat] = [new Seat(url, owner), new Seat(url, member)];
    await Promise.all(seats.map((seat) => seat.next("welcome")));
    const settings = { width: 2, height: 2, countdownSeconds: 0, lagCreditMs: 0 };
    seats[0].send({ type: "settings", settings });
    return new Duel(seats);
  }

  /** Plays one race, and gives the milliseconds from its last winning step to `results`. */
  async race(): Promise<number> {
    const [host, other] = this.seats;
    host.send({ type: "start" });
    const { race, boards = [] } = await host.next("go");
    const move = { type: "move", race, seq: 0, steps: solve(boards[0] ?? "") };
    other.send(move);
    await host.next("finished");
    const sentAt = performance.now();
    host.send(move);
    return (await host.next("results")).at - sentAt;
  }
}
