import "./overlay.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { readRoomCode } from "../../model/net/roomCode";
import type { Entry } from "../../model/room/seats";
import { forceTheme } from "../../parts/preferences/theme";
import { RoomProvider } from "../../parts/room/context";
import { useConnection } from "../../parts/room/useConnection";
import { address } from "../../ui/router";
import { Banner, Overlay } from "./Overlay";
import { readOptions } from "./options";
import { problemOf } from "./problem";

const ANONYMOUS: Entry = { join: { role: "spectator" } };

/** A room on a transparent page, for streaming software. It is silent, and needs no clicks. */
export function OverlayPage({ typedCode }: { typedCode: string }) {
  const options = useMemo(() => readOptions(address.peek().query), []);
  const connection = useConnection(readRoomCode(typedCode) ?? typedCode, ANONYMOUS, options.key);
  const state = connection.state.value;
  const problem = problemOf(connection.closeReason.value, connection.health.value, Boolean(state));

  useLayoutEffect(() => {
    // A class, since the browsers in streaming software are often too old for :has().
    document.documentElement.classList.add("see-through");
    forceTheme(options.theme);
    return () => {
      document.documentElement.classList.remove("see-through");
      forceTheme(undefined);
    };
  }, [options]);

  return (
    <main class="overlay">
      {problem && <Banner>{problem}</Banner>}
      {state && !problem && (
        <RoomProvider connection={connection} state={state}>
          <Overlay options={options} />
        </RoomProvider>
      )}
    </main>
  );
}
