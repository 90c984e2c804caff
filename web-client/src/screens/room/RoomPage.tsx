import "./room.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import { readRoomCode } from "../../model/net/roomCode";
import type { RoomState } from "../../model/net/roomState";
import { type Entry, takeEntry } from "../../model/room/seats";
import { RoomContext } from "../../parts/room/context";
import { useConnection } from "../../parts/room/useConnection";
import { Door, type DoorProps } from "./Door";
import { NoSuchRoom } from "./NoSuchRoom";
import { Connecting, Parted } from "./Problems";
import { RoomScreens } from "./RoomScreens";
import { useSeat } from "./useSeat";

const GENTLEST_BOT = 1;

/** A room from its door on. Someone `watching` gives no name and takes no seat. */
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
  const door = { code, watching, onEnter: setEntry };
  return entry ? <Visit {...door} entry={entry} /> : <Door {...door} />;
}

function Visit({ entry, ...door }: DoorProps & { entry: Entry }) {
  const connection = useConnection(door.code, entry);
  useSeat(door.code, connection);
  const state = connection.state.value;
  const parting = connection.parting.value;

  useEffect(() => {
    if (!state || !entry.againstBot) return;
    connection.ask({ type: "addBot", level: GENTLEST_BOT });
    connection.ask({ type: "ready", ready: true });
  }, [connection, state, entry]);

  if (parting) {
    return <Parted {...door} parting={parting} join={entry.join} token={connection.token.value} />;
  }
  if (!state) return <Connecting connection={connection} />;
  return <Inside connection={connection} state={state} />;
}

function Inside({ connection, state }: { connection: Connection; state: RoomState }) {
  const room = useMemo(() => ({ connection, state }), [connection, state]);
  return (
    <RoomContext.Provider value={room}>
      <RoomScreens />
    </RoomContext.Provider>
  );
}
