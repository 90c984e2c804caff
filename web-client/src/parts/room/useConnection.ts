import { useEffect, useMemo } from "preact/hooks";
import { checkHealth, getRoom } from "../../model/net/api";
import { Connection } from "../../model/net/connection";
import type { ReconnectingSocket } from "../../model/net/reconnectingSocket";
import type { Entry } from "../../model/room/seats";

const SLEEP_CHECK_MS = 1_000;
const CLOCKS_AGREE_WITHIN_MS = 40;

/**
 * A connection to a room, for as long as the component lives. A watch key needs no passwords,
 * and with one, even an empty one, the login never shows.
 */
export function useConnection(code: string, entry: Entry, watchKey?: string): Connection {
  const connection = useMemo(() => {
    const url = new URL(`ws/rooms/${code}`, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    if (watchKey) url.searchParams.set("key", watchKey);
    // On a private server, fetching the room would show the login. A watch key must not need it.
    const probe = watchKey !== undefined ? checkHealth : () => getRoom(code);
    return new Connection({ ...entry, url: url.href, probe });
  }, [code, entry, watchKey]);

  useEffect(() => {
    const stopWatching = watchForSilentDrops(connection.socket);
    return () => {
      stopWatching();
      connection.socket.stop();
    };
  }, [connection]);
  return connection;
}

/** Checks or replaces the socket whenever the browser may have broken it with no close event. */
function watchForSilentDrops(socket: ReconnectingSocket): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const check = () => document.hidden || socket.check();
  addEventListener("online", () => socket.check(), options);
  addEventListener("offline", () => socket.drop(), options);
  addEventListener("pageshow", check, options);
  document.addEventListener("visibilitychange", check, options);

  // A frozen page hears of the start late. When the two clocks part, either the device slept or
  // its time was set. The answer to a check brings the server's time, which settles it.
  document.addEventListener("resume", () => socket.check(), options);
  let offset = Date.now() - performance.now();
  const timer = setInterval(() => {
    const before = offset;
    offset = Date.now() - performance.now();
    if (Math.abs(offset - before) > CLOCKS_AGREE_WITHIN_MS) socket.check();
  }, SLEEP_CHECK_MS);

  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
