import "./room.css";
import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { readRoomCode } from "../../model/net/roomCode";
import { type Entry, takeEntry } from "../../model/room/seats";
import { watchPassword } from "../../model/room/tabNotes";
import { RoomProvider } from "../../parts/room/context";
import { useConnection } from "../../parts/room/useConnection";
import { JoinRoom, type JoinRoomProps } from "./JoinRoom";
import { NoSuchRoom } from "./NoSuchRoom";
import { Connecting, Disconnected } from "./Problems";
import { RoomScreens } from "./RoomScreens";
import { asksForStage } from "./stage/projector";
import { useSeat } from "./useSeat";

const EASIEST_BOT_LEVEL = 1;

/** The page of a room. Someone `watching` gives no name and takes no seat. */
export function RoomPage({
  typedCode,
  watching = false,
}: {
  typedCode: string;
  watching?: boolean;
}) {
  const code = readRoomCode(typedCode);
  const [entry, setEntry] = useState(() => (code ? takeEntry(code, watching) : undefined));
  const onEnter = useCallback(
    (next?: Entry) => setEntry(next && asksForStage() ? withoutSeat(next) : next),
    [],
  );
  if (!code) return <NoSuchRoom />;
  const joining = { code, watching, onEnter };
  return entry ? <JoinedRoom {...joining} entry={entry} /> : <JoinRoom {...joining} />;
}

const withoutSeat = (entry: Entry): Entry => ({
  ...entry,
  join: { ...entry.join, role: "spectator" },
});

function JoinedRoom({ entry, ...joining }: JoinRoomProps & { entry: Entry }) {
  const connection = useConnection(joining.code, entry);
  useSeat(joining.code, connection);
  const state = connection.state.value;
  const closeReason = connection.closeReason.value;

  useEffect(() => {
    if (!state || !entry.againstBot) return;
    connection.ask({ type: "addBot", level: EASIEST_BOT_LEVEL });
    connection.ask({ type: "ready", ready: true });
  }, [connection, state, entry]);

  const { code, watching } = joining;
  useLayoutEffect(() => {
    if (watching && state) watchPassword.set(code, entry.join.password);
  }, [code, watching, state, entry]);

  if (closeReason) {
    // One who came for a bot still gets it after putting their name right.
    const againstBot = entry.againstBot && !state;
    const onEnter = (next?: Entry) => joining.onEnter(next && { ...next, againstBot });
    const tried = { join: entry.join, token: connection.token.value };
    return <Disconnected {...joining} {...tried} onEnter={onEnter} closeReason={closeReason} />;
  }
  if (!state) return <Connecting connection={connection} />;
  return (
    <RoomProvider connection={connection} state={state}>
      <RoomScreens />
    </RoomProvider>
  );
}
