import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import type { RoomState } from "../../model/net/roomState";

interface InRoom {
  readonly connection: Connection;
  readonly state: RoomState;
}

const RoomContext = createContext<InRoom | undefined>(undefined);

export function RoomProvider(props: InRoom & { children: ComponentChildren }) {
  const { connection, state } = props;
  const room = useMemo(() => ({ connection, state }), [connection, state]);
  return <RoomContext.Provider value={room}>{props.children}</RoomContext.Provider>;
}

export function useRoom(): InRoom {
  const room = useContext(RoomContext);
  if (!room) throw new Error("This component belongs inside a room.");
  return room;
}
