import "./room.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import { readRoomCode } from "../../model/net/roomCode";
import type { RoomState } from "../../model/net/roomState";
import { type Entry, takeEntry } from "../../model/room/seats";
import { RoomContext } from "../../parts/room/context";
import { useConnection } from "../../parts/room/useConnection";
import { JoinRoom, type JoinRoomProps } from "./JoinRoom";
import { NoSuchRoom } from "./NoSuchRoom";
import { Connecting, Disconnected } from "./Problems";
import { RoomScreens } from "./RoomScreens";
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
  if (!code) return <NoSuchRoom />;
  const joining = { code, watching, onEnter: setEntry };
  return entry ? <JoinedRoom {...joining} entry={entry} /> : <JoinRoom {...joining} />;
}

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

  if (closeReason) {
    return (
      <Disconnected
        {...joining}
        closeReason={closeReason}
        join={entry.join}
        token={connection.token.value}
      />
    );
  }
  if (!state) return <Connecting connection={connection} />;
  return <RoomProvider connection={connection} state={state} />;
}

function RoomProvider({ connection, state }: { connection: Connection; state: RoomState }) {
  const room = useMemo(() => ({ connection, state }), [connection, state]);
  return (
    <RoomContext.Provider value={room}>
      <RoomScreens />
    </RoomContext.Provider>
  );
}
