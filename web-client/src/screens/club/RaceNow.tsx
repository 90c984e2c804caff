import type { Club } from "../../model/club/api";
import { listNames } from "../../model/room/describe";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/ErrorText";
import { isSingular } from "../../ui/format";
import { useClub } from "./context";
import { useEnterRoom } from "./useEnterRoom";

export function RaceNow() {
  const { club, api } = useClub();
  const { enter, busy, error } = useEnterRoom(api.openRoom);
  return (
    <section class="card stack club-panel" aria-label="The club’s room">
      <p class="club-presence" role="status" data-occupied={Boolean(club.room?.present.length)}>
        {whoIsThere(club)}
      </p>
      <Button kind="main" onClick={enter}>
        {busy ? "Opening the room…" : "Race now"}
      </Button>
      <ErrorText text={error} />
    </section>
  );
}

function whoIsThere({ room, members }: Club): string {
  if (!room?.present.length) {
    return members.length > 1 ? "Nobody is in the room" : "It is just you so far. Invite a rival.";
  }
  const names = listNames(room.present.map((name) => ({ name })));
  const verb = isSingular(room.present.length) ? "is" : "are";
  return `${names} ${verb} in the room${room.phase === "lobby" ? "" : ", and a race is on"}`;
}
