import { useRoom } from "../../../parts/room/context";
import { useOwnClub } from "../club/useOwnClub";

/** Whether this member can take the host's role back, as the room's owner or its club's admin. */
export function useMayReclaim(): boolean {
  const { state } = useRoom();
  const { host, owner } = state.room.value;
  const isAdmin = useOwnClub()?.role === "admin" && state.me.value?.person !== undefined;
  if (!state.you || host === state.you) return false;
  return owner === state.you || (isAdmin && host !== owner);
}
