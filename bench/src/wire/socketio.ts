import type { ClientMessage } from "./messages.ts";
import { decodingOnce, frameBytes, openLink, type Wire } from "./wire.ts";

const OPEN = "0";
const PING = "2";
const PONG = "3";
const CONNECT = "40";
const EVENT = "42";

const encode = ({ type, ...fields }: ClientMessage) => EVENT + JSON.stringify([type, fields]);

const decode = decodingOnce((packet: string) => {
  const [type, fields] = JSON.parse(packet.slice(EVENT.length));
  return { type, ...fields };
});

/** Socket.IO's packets, straight over a WebSocket with no polling first. */
export const socketIoWire: Wire = async (host, code, { name }, listener) => {
  const url = `ws://${host}/socket.io/?EIO=4&transport=websocket`;
  const { socket, link } = openLink(url, listener, encode);
  socket.onmessage = ({ data }) => {
    if (data.startsWith(EVENT)) listener.receive(decode(data), frameBytes(data.length));
    else if (data === PING) socket.send(PONG);
    else if (data.startsWith(OPEN)) socket.send(CONNECT + JSON.stringify({ code, name }));
  };
  return link;
};
