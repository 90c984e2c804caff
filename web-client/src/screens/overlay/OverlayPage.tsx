import "./overlay.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import { readRoomCode } from "../../model/net/roomCode";
import type { Entry } from "../../model/room/seats";
import { forceTheme } from "../../parts/preferences/theme";
import { ClubRoom } from "../../parts/room/ClubRoom";
import { RoomProvider } from "../../parts/room/context";
import { useConnection } from "../../parts/room/useConnection";
import { t } from "../../ui/i18n";
import { address } from "../../ui/router";
import { Banner, Overlay } from "./Overlay";
import { type OverlayOptions, readOptions } from "./options";
import { problemOf } from "./problem";

const ANONYMOUS: Entry = { join: { role: "spectator" } };

/** A room on a transparent page, for streaming software. It is silent, and needs no clicks. */
export function OverlayPage({ typedCode }: { typedCode: string }) {
  const options = useOverlayPage();
  const connection = useConnection(readRoomCode(typedCode) ?? typedCode, ANONYMOUS, options.key);
  return (
    <main class="overlay">
      <Connected connection={connection} options={options} />
    </main>
  );
}

/** The same, for whichever room a club has open. */
export function ClubOverlayPage({ token }: { token: string }) {
  const options = useOverlayPage();
  return (
    <main class="overlay">
      <ClubRoom token={token} notice={(text) => <Banner>{text}</Banner>}>
        {(connection) => <Connected connection={connection} options={options} />}
      </ClubRoom>
    </main>
  );
}

function Connected({ connection, options }: { connection: Connection; options: OverlayOptions }) {
  const state = connection.state.value;
  const problem = problemOf(connection.closeReason.value, connection.health.value, Boolean(state));
  if (problem || !state) return <Banner>{problem ?? t("Connecting…")}</Banner>;
  return (
    <RoomProvider connection={connection} state={state}>
      <Overlay options={options} />
    </RoomProvider>
  );
}

/** Makes the page transparent, and gives the options in its address. */
function useOverlayPage(): OverlayOptions {
  const options = useMemo(() => readOptions(address.peek().query), []);
  useLayoutEffect(() => {
    // A class, since the browsers in streaming software are often too old for :has().
    document.documentElement.classList.add("see-through");
    forceTheme(options.theme);
    return () => {
      document.documentElement.classList.remove("see-through");
      forceTheme(undefined);
    };
  }, [options]);
  return options;
}
