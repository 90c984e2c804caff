import { useEffect, useState } from "preact/hooks";
import { getRoom, type RoomPreview } from "../../model/net/api";
import { codeOf, messageOf } from "../../model/net/http";
import { refreshPerson } from "../../model/room/introduce";
import { type Entry, earlierSeats, entryFor } from "../../model/room/seats";
import { watchPassword } from "../../model/room/tabNotes";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Problem, Waiting } from "../../ui/Message";
import { JoinForm, type Refusal } from "./JoinForm";
import { NoSuchRoom } from "./NoSuchRoom";

const RETRY_MS = 2_000;

export interface JoinRoomProps {
  code: string;
  watching: boolean;
  onEnter: (entry: Entry | undefined) => void;
}

/** Fetches a room, and shows the join form if one is needed. `refusal` is why the last try failed. */
export function JoinRoom({
  code,
  watching,
  onEnter,
  refusal,
}: JoinRoomProps & { refusal?: Refusal }) {
  const [found, setFound] = useState<{ room?: RoomPreview; failure?: unknown }>();

  useEffect(() => {
    const find = () => {
      // The form must know who is asking, or it would offer to take over their own seat.
      const known = watching || refreshPerson();
      Promise.all([getRoom(code), known]).then(
        ([room]) => {
          const unlocked = watching && refusal?.code === "wrong_password" && !room.locked;
          const entry = refusal && !unlocked ? undefined : entryWithoutAsking(room, watching);
          if (entry) onEnter(entry);
          else setFound({ room });
        },
        (failure) => setFound({ failure }),
      );
    };
    if (!found) find();
    if (codeOf(found?.failure) !== "unavailable") return undefined;
    const retry = setTimeout(find, RETRY_MS);
    return () => clearTimeout(retry);
  }, [code, watching, onEnter, refusal, found]);

  if (!found) return <Waiting>{t("Finding the room…")}</Waiting>;
  const { room, failure } = found;
  if (room) return <JoinForm room={room} watching={watching} refusal={refusal} onEnter={onEnter} />;
  if (codeOf(failure) === "no_such_room") return <NoSuchRoom />;
  const retry = (
    <Button kind="main" onClick={() => setFound(undefined)}>
      {t("Try again")}
    </Button>
  );
  return (
    <Problem title={t("The room cannot be reached")} action={retry}>
      {messageOf(failure)}
    </Problem>
  );
}

function entryWithoutAsking(room: RoomPreview, watching: boolean): Entry | undefined {
  if (watching) {
    const password = room.locked ? watchPassword.get(room.code) : undefined;
    return room.locked && !password ? undefined : { join: { role: "spectator", password } };
  }
  const empty = earlierSeats(room.code).find((seat) =>
    room.members?.some(({ id, connected }) => id === seat.id && !connected),
  );
  return empty && entryFor(empty);
}
