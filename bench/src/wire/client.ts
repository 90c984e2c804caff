import { Refusal } from "./http.ts";

const PATIENCE_MS = 15_000;

/** The messages that a script may wait for, with the fields that scripts read. */
interface Awaitable {
  welcome: { you: string; token: string };
  go: { race: string };
  finished: object;
  results: { race: string; winner?: string };
  rejected: { seq: number };
  error: { code: string; message: string };
}

/** The server believes this header when the benchmark names itself as a trusted proxy. */
export const from = (address?: string): Record<string, string> =>
  address ? { "X-Forwarded-For": address } : {};

/** A socket to Fifteen Race for a script to follow. It decodes only what is listened for. */
export class Client implements Disposable {
  readonly socket: WebSocket;
  private readonly events = new EventTarget();

  constructor(host: string, code: string, address?: string) {
    this.socket = new WebSocket(`ws://${host}/ws/rooms/${code}`, { headers: from(address) });
    this.socket.onmessage = ({ data }) => {
      const type = /"type":"(\w+)"/.exec(data)?.[1] ?? "";
      this.events.dispatchEvent(new CustomEvent(type, { detail: data }));
    };
  }

  join(fields: object): Promise<Awaitable["welcome"]> {
    this.socket.onopen = () => this.send({ type: "join", ...fields });
    return this.next("welcome");
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Listens until the result is called. */
  on<Type extends keyof Awaitable>(type: Type, listener: (message: Awaitable[Type]) => void) {
    const decode = (event: Event) => listener(JSON.parse((event as CustomEvent).detail));
    this.events.addEventListener(type, decode);
    return () => this.events.removeEventListener(type, decode);
  }

  /** Fails with a refusal if an error or a close comes first. */
  async next<Type extends keyof Awaitable>(type: Type): Promise<Awaitable[Type]> {
    const { promise, resolve, reject } = Promise.withResolvers<Awaitable[Type]>();
    const closed = ({ code, reason }: CloseEvent) =>
      reject(new Refusal({ code: `close ${code}`, message: `closed with ${code} ${reason}` }));
    const timer = setTimeout(() => reject(new Error(`no ${type} came in time`)), PATIENCE_MS);
    using listening = new DisposableStack();
    listening.defer(this.on(type, resolve));
    listening.defer(this.on("error", (error) => reject(new Refusal(error))));
    listening.defer(() => this.socket.removeEventListener("close", closed));
    listening.defer(() => clearTimeout(timer));
    this.socket.addEventListener("close", closed);
    return await promise;
  }

  [Symbol.dispose](): void {
    this.socket.terminate();
  }
}
