import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ClubScreen, getClubScreen } from "../../model/club/api";
import type { Connection } from "../../model/net/connection";
import { codeOf } from "../../model/net/http";
import type { RoomState } from "../../model/net/roomState";
import type { Entry } from "../../model/room/seats";
import { t } from "../../ui/i18n";
import { useLoaded } from "../useLoaded";
import { useConnection } from "./useConnection";

const ASK_EVERY_MS = 4_000;

const anonymous = (): Entry => ({ join: { role: "spectator" } });

interface Views {
  /** Shown while there is no room to watch. */
  notice: (text: string) => VNode;
  children: (connection: Connection, state: RoomState) => VNode;
}

/** Watches whichever room a club has open, through new rooms and new passwords. */
export function ClubRoom({ token, ...views }: Views & { token: string }) {
  const { data, failure } = useLoaded(() => getClubScreen(token), [token], ASK_EVERY_MS);
  if (codeOf(failure) === "no_such_club") return views.notice(t("No club has this address"));
  if (!data) return views.notice(t("Connecting…"));
  if (!data.room)
    return views.notice(t("Waiting for {club} to open its room", { club: data.club }));
  return <Watched room={data.room} {...views} />;
}

function Watched({ room, notice, children }: Views & { room: NonNullable<ClubScreen["room"]> }) {
  const [entry, setEntry] = useState(anonymous);
  const connection = useConnection(room.code, entry, room.key);
  // Each answer is a new `room`. One that comes after a refusal is worth another try.
  useEffect(() => {
    if (room && connection.closeReason.peek()) setEntry(anonymous());
  }, [room, connection]);
  const state = connection.state.value;
  return state && !connection.closeReason.value
    ? children(connection, state)
    : notice(t("Connecting…"));
}
