import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Connection } from "../../model/net/connection";
import type { RoomState } from "../../model/net/roomState";

export interface InRoom {
  readonly connection: Connection;
  readonly state: RoomState;
}

export const RoomContext = createContext<InRoom | undefined>(undefined);

export function useRoom(): InRoom {
  const room = useContext(RoomContext);
  if (!room) throw new Error("This component belongs inside a room.");
  return room;
}
