import type { Handicap } from "../../../model/net/wire";
import { NO_HANDICAP } from "../../../model/room/handicap";
import { useRoom } from "../../../parts/room/context";
import { TeamName } from "../../../parts/series/TeamName";
import { plural } from "../../../ui/format";

/** A player's team and handicap in the next race. Where anyone has a handicap, all are told theirs. */
export function YourPart() {
  const { state } = useRoom();
  const me = state.me.value;
  const evened = state.room.value.members.some(({ handicap }) => handicap);
  if (me?.role !== "player" || !(evened || me.team)) return null;
  return (
    <strong class="your-part">
      {me.team && (
        <span>
          You race for the <TeamName team={me.team} />
        </span>
      )}
      {evened && <span>{tell(me.handicap ?? NO_HANDICAP)}</span>}
    </strong>
  );
}

function tell({ boards, delayMs }: Handicap): string {
  const start = delayMs > 0 ? `${Math.ceil(delayMs / 1000)} s late` : "on time";
  return `You solve ${plural(boards, "board")}, and start ${start}`;
}
