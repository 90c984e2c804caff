import type { Handicap } from "../../../model/net/wire";
import { NO_HANDICAP } from "../../../model/room/handicap";
import { useRoom } from "../../../parts/room/context";
import { TeamName } from "../../../parts/series/TeamName";
import { t } from "../../../ui/i18n";
import { rich } from "../../../ui/rich";

/** A player's team and handicap in the next race. Where anyone has a handicap, all are told theirs. */
export function YourPart() {
  const { state } = useRoom();
  const me = state.me.value;
  const evened = state.room.value.members.some(({ handicap }) => handicap);
  if (me?.role !== "player" || !(evened || me.team)) return null;
  return (
    <strong class="your-part">
      {me.team && (
        <span>{rich("You race for the {team}", { team: <TeamName team={me.team} /> })}</span>
      )}
      {evened && <span>{tell(me.handicap ?? NO_HANDICAP)}</span>}
    </strong>
  );
}

function tell({ boards, delayMs }: Handicap): string {
  const seconds = Math.ceil(delayMs / 1000);
  return seconds > 0
    ? t(
        "You solve {boards, plural, one {# board} other {# boards}}, and start {seconds, number} s late",
        { boards, seconds },
      )
    : t("You solve {boards, plural, one {# board} other {# boards}}, and start on time", {
        boards,
      });
}
