import { expect } from "@playwright/test";
import type { ServerMessage } from "../../src/model/net/wire";
import type { Server } from "./server";

/** A racer with a socket and no page. */
class Guest {
  readonly socket: WebSocket;
  id?: string;
  /** The race that they have yet to finish. */
  race?: string;

  constructor(url: string, name: string) {
    this.socket = new WebSocket(url);
    this.socket.onopen = () => this.socket.send(JSON.stringify({ type: "join", name }));
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
  }

  async finish(steps: string): Promise<void> {
    await until(() => this.race);
    this.socket.send(JSON.stringify({ type: "move", race: this.race, seq: 0, steps }));
    await until(() => !this.race);
  }

  private receive(message: ServerMessage): void {
    if (message.type === "welcome") this.id = message.you;
    if (message.type === "go") this.race = message.race;
    if (message.type === "finished" && message.player === this.id) this.race = undefined;
  }
}

const until = (holds: () => unknown) => expect.poll(holds, { intervals: [10] }).toBeTruthy();

/** Seats "Guest 1" and so on. */
export async function seatGuests(server: Server, code: string, count: number) {
  const url = `ws://127.0.0.1:${server.port}/ws/rooms/${code}`;
  const guests = Array.from({ length: count }, (_, index) => new Guest(url, `Guest ${index + 1}`));
  await until(() => guests.every(({ id }) => id));
  return {
    async finishInOrder(steps: string) {
      for (const guest of guests) await guest.finish(steps);
    },
    close() {
      for (const { socket } of guests) socket.close();
    },
  };
}
