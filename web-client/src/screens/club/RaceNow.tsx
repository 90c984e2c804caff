import type { Club } from "../../model/club/api";
import { translateName } from "../../model/net/givenNames";
import { listNames } from "../../model/room/describe";
import { Button } from "../../ui/Button";
import { ErrorText } from "../../ui/ErrorText";
import { t } from "../../ui/i18n";
import { useClub } from "./context";
import { useEnterRoom } from "./useEnterRoom";

export function RaceNow() {
  const { club, api } = useClub();
  const { enter, busy, error } = useEnterRoom(api.openRoom);
  return (
    <section class="card stack club-panel" aria-label={t("The club’s room")}>
      <p class="club-presence" role="status" data-occupied={Boolean(club.room?.present.length)}>
        {whoIsThere(club)}
      </p>
      <Button kind="main" onClick={enter}>
        {busy
          ? t("Opening the room…")
          : t({ message: "Race now", comment: "Button: enters the club’s room" })}
      </Button>
      <ErrorText text={error} />
    </section>
  );
}

function whoIsThere({ room, members }: Club): string {
  if (!room?.present.length) {
    return members.length > 1
      ? t("Nobody is in the room")
      : t("It is just you so far. Invite a rival.");
  }
  const names = listNames(room.present.map((name) => ({ name: translateName(name) })));
  const count = room.present.length;
  return room.phase === "lobby"
    ? t(
        {
          message: "{count, plural, one {{names} is in the room} other {{names} are in the room}}",
          comment:
            "The names are a list of all count people. The count is never 0. If your “one” also takes 21, add =1 for a single person.",
        },
        { names, count },
      )
    : t(
        {
          message:
            "{count, plural, one {{names} is in the room, and a race is on} other {{names} are in the room, and a race is on}}",
          comment:
            "The names are a list of all count people. The count is never 0. If your “one” also takes 21, add =1 for a single person.",
        },
        { names, count },
      );
}
