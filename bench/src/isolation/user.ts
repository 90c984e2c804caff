import { connect, type Socket } from "node:net";
import { Client, from } from "../wire/client.ts";
import { Refusal } from "../wire/http.ts";

/** No loop goes round more often than this, however long it is given. */
const MOST_TURNS = 100_000;
const PATIENCE_MS = 60_000;
const MOST_UNSENT_BYTES = 64 << 10;
/** The heavy user's address. Plain connections really come from it; the rest name it in a header. */
const ADDRESS = "127.0.0.2";

/** A member of a room, who can come back on a new socket. */
export interface Member {
  code: string;
  token: string;
  client: Client;
}

/** One visitor who asks for as much as they can, and notes what they are told. */
export class HeavyUser implements Disposable {
  readonly told = new Set<string>();
  private readonly clients = new Set<Client>();
  private readonly connections: Socket[] = [];
  private readonly leaving = new AbortController();

  constructor(
    private readonly host: string,
    private readonly seconds: number,
  ) {}

  async post<Answer>(path: string, body: object = {}, headers = {}): Promise<Answer> {
    const response = await this.request(path, headers, {
      method: "POST",
      body: JSON.stringify(body),
    });
    return JSON.parse((await response.text()) || "null");
  }

  /** Reads an answer to its end without keeping it. */
  async get(path: string, headers = {}): Promise<void> {
    const response = await this.request(path, headers, { decompress: false });
    await response.body?.pipeTo(new WritableStream());
  }

  async room(settings: object = {}): Promise<string> {
    const all = { countdownSeconds: 0, maxPlayers: 100, ...settings };
    return (await this.post<{ code: string }>("/api/rooms", all)).code;
  }

  async join(code: string, fields: object): Promise<Member> {
    const client = new Client(this.host, code, ADDRESS);
    this.clients.add(client);
    client.on("error", (error) => this.told.add(error.code));
    client.socket.addEventListener("close", ({ code }) => {
      if (this.clients.delete(client) && code !== 1000) this.told.add(`close ${code}`);
    });
    try {
      return { code, client, token: (await client.join(fields)).token };
    } catch (error) {
      this.drop(client);
      throw error;
    }
  }

  async rejoin(member: Member): Promise<void> {
    this.drop(member.client);
    member.client = (await this.join(member.code, { token: member.token })).client;
  }

  drop(client: Client): void {
    this.clients.delete(client);
    client[Symbol.dispose]();
  }

  /** Opens a connection that sends the head of a request and never reads. */
  stall(request: string, headers = ""): Socket {
    const { hostname, port } = new URL(`http://${this.host}`);
    const socket = connect({ host: hostname, port: Number(port), localAddress: ADDRESS }).pause();
    this.connections.push(socket);
    socket.on("error", () => this.told.add("connection cut"));
    socket.write(`${request} HTTP/1.1\r\nHost: ${this.host}\r\n${headers}\r\n`);
    return socket;
  }

  /** Repeats a job for each item, side by side, until the time is up. A refusal stops nothing. */
  async keep<Item>(items: Item[], pauseMs: number, job: (item: Item, turn: number) => unknown) {
    const over = AbortSignal.any([this.leaving.signal, AbortSignal.timeout(this.seconds * 1000)]);
    const lane = async (item: Item) => {
      for (let turn = 0; turn < MOST_TURNS && !over.aborted; turn++) {
        await this.undeterred(async () => job(item, turn));
        await Bun.sleep(pauseMs);
      }
    };
    const timeUp = new Promise((done) => over.addEventListener("abort", done));
    await Promise.race([timeUp, Promise.all(items.map(lane))]);
  }

  /** Has each member send as often as a socket may, and come back whenever it is closed. */
  flood(members: Member[], send: (member: Member, turn: number) => void): Promise<void> {
    return this.keep(members, 5, async (member, turn) => {
      const { readyState, bufferedAmount } = member.client.socket;
      if (readyState !== WebSocket.OPEN) await this.rejoin(member);
      else if (bufferedAmount < MOST_UNSENT_BYTES) send(member, turn);
    });
  }

  /** Gives nothing if the attempt was refused. */
  async undeterred<Result>(attempt: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof Refusal || this.leaving.signal.aborted) return undefined;
      throw error;
    }
  }

  [Symbol.dispose](): void {
    this.leaving.abort();
    for (const client of this.clients) this.drop(client);
    for (const socket of this.connections) socket.destroy();
  }

  private async request(path: string, headers: object, init: BunFetchRequestInit) {
    const response = await fetch(`http://${this.host}${path}`, {
      ...init,
      headers: { "Content-Type": "application/json", ...from(ADDRESS), ...headers },
      signal: AbortSignal.any([this.leaving.signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    if (response.ok) return response;
    const refusal = new Refusal((await response.json()) as Refusal);
    this.told.add(refusal.code);
    throw refusal;
  }
}
