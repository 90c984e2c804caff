import { Packr } from "msgpackr";
import { post } from "./http.ts";
import type { ClientMessage, ServerMessage } from "./messages.ts";
import { decodingOnce, frameBytes, openLink, type Wire } from "./wire.ts";

const JOIN_ROOM = 10;
const ROOM_DATA = 13;

const packr = new Packr({ useRecords: false, variableMapSize: true });

const encode = ({ type, ...fields }: ClientMessage) =>
  Buffer.concat([Uint8Array.of(ROOM_DATA), packr.pack(type), packr.pack(fields)]);

const decode = decodingOnce<Buffer>(
  (frame) => {
    const [type, fields] = packr.unpackMultiple(frame.subarray(1)) as [string, object];
    return { type, ...fields } as ServerMessage;
  },
  (a, b) => a.equals(b),
);

/** Colyseus: reserve a seat over HTTP, take it, then exchange MessagePack. */
export const colyseusWire: Wire = async (host, code, { name }, listener) => {
  const { processId, sessionId } = await post<{ processId: string; sessionId: string }>(
    `http://${host}/matchmake/joinById/${code}`,
    { name },
  );
  const url = `ws://${host}/${processId}/${code}?sessionId=${sessionId}`;
  const { socket, link } = openLink(url, listener, encode);
  socket.onmessage = ({ data }) => {
    if (data[0] === ROOM_DATA) listener.receive(decode(data), frameBytes(data.length));
    else if (data[0] === JOIN_ROOM) socket.send(Uint8Array.of(JOIN_ROOM));
  };
  return link;
};
