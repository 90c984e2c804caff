import type { ClientMessage, Join, ServerMessage } from "./messages.ts";

export interface Listener {
  /** `bytes` is the size of the whole WebSocket frame. */
  receive(message: ServerMessage, bytes: number): void;
  closed(code: number): void;
}

export interface Link {
  send(message: ClientMessage): void;
  /** Cuts the connection, and tells the listener nothing more. */
  drop(): void;
}

/** Joins a room as one contender's own client would. A `key` makes the joiner a person. */
export type Wire = (
  host: string,
  code: string,
  join: Join,
  listener: Listener,
  key?: string,
) => Promise<Link>;

export function openLink(
  url: string,
  listener: Listener,
  encode: (message: ClientMessage) => string | Uint8Array<ArrayBuffer>,
  headers: Record<string, string> = {},
): { socket: WebSocket; link: Link } {
  const socket = new WebSocket(url, { headers });
  socket.onclose = ({ code }) => listener.closed(code);
  const link: Link = {
    send: (message) => socket.send(encode(message)),
    drop() {
      socket.onclose = null;
      socket.onmessage = null;
      socket.terminate();
    },
  };
  return { socket, link };
}

export function frameBytes(payload: number): number {
  return payload + (payload < 126 ? 2 : 4);
}

/** A broadcast reaches many sockets in a row, so only the first of equal frames is decoded. */
export function decodingOnce<Frame>(
  decode: (frame: Frame) => ServerMessage,
  equal: (a: Frame, b: Frame) => boolean = Object.is,
): (frame: Frame) => ServerMessage {
  let last: { frame: Frame; message: ServerMessage } | undefined;
  return (frame) => {
    if (!last || !equal(last.frame, frame)) last = { frame, message: decode(frame) };
    return last.message;
  };
}
