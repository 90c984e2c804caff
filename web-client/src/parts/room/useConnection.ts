import { useEffect, useMemo } from "preact/hooks";
import { checkHealth, getRoom } from "../../model/net/api";
import { Connection } from "../../model/net/connection";
import type { Link } from "../../model/net/link";
import type { Entry } from "../../model/room/seats";

const SLEEP_CHECK_MS = 2_000;

/** A connection to a room, for as long as the component lives. A watch key needs no passwords. */
export function useConnection(code: string, entry: Entry, watchKey?: string): Connection {
  const connection = useMemo(() => {
    const url = new URL(`ws/rooms/${code}`, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    if (watchKey) url.searchParams.set("key", watchKey);
    // Asking for the room would bring up a private server's login, which a key is there to spare.
    const probe = watchKey ? checkHealth : () => getRoom(code);
    return new Connection({ ...entry, url: url.href, probe });
  }, [code, entry, watchKey]);

  useEffect(() => {
    const stopTending = tend(connection.link);
    return () => {
      stopTending();
      connection.link.stop();
    };
  }, [connection]);
  return connection;
}

/** Looks after a link at the moments when a browser may have broken it without a word. */
function tend(link: Link): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  const check = () => document.hidden || link.check();
  addEventListener("online", () => link.check(), options);
  addEventListener("offline", () => link.drop(), options);
  addEventListener("pageshow", check, options);
  document.addEventListener("visibilitychange", check, options);

  // A frozen page hears of the start late, and a sleeping device may stop its monotonic clock.
  // Either leaves the race clock behind, and a new socket brings the server's time.
  document.addEventListener("resume", () => link.drop(), options);
  let offset = Date.now() - performance.now();
  const timer = setInterval(() => {
    const before = offset;
    offset = Date.now() - performance.now();
    if (offset - before > SLEEP_CHECK_MS) link.drop();
  }, SLEEP_CHECK_MS);

  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
