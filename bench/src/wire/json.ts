import { decodingOnce, frameBytes, openLink, type Wire } from "./wire.ts";

const decode = decodingOnce<string>(JSON.parse);

/** One JSON object a frame, as Fifteen Race and the Bun peer speak. */
export const jsonWire: Wire = async (host, code, join, listener, key) => {
  const { socket, link } = openLink(
    `ws://${host}/ws/rooms/${code}`,
    listener,
    JSON.stringify,
    key ? { "Fifteen-Key": key } : {},
  );
  socket.onopen = () => link.send(join);
  socket.onmessage = ({ data }) => listener.receive(decode(data), frameBytes(data.length));
  return link;
};
