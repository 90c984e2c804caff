import "./racerName.css";
import type { Identity } from "../../model/net/racer";
import type { RoomView } from "../../model/net/wire";
import { plural } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../room/context";

/** A name, cut short to fit. The bot, ghost and "you" marks always show. */
export function RacerName({ who }: { who: Identity }) {
  const { state } = useRoom();
  const kind = who.ghost ? "ghost" : who.bot && "bot";
  return (
    <span class="racer-label">
      {kind && (
        <span class="racer-label-kind" role="img" aria-label={kind} title={kind}>
          <Icon name={kind} />
        </span>
      )}
      <bdi class="truncate">{who.name}</bdi>
      {who.id === state.you && <span class="tag"> you</span>}
    </span>
  );
}

const MOST_PIPS = 5;

/** A member's score: a pip for each win that a short match needs, else a count. */
export function Wins({ id, room }: { id: string; room?: RoomView }) {
  const { state } = useRoom();
  const { members, settings } = room ?? state.room.value;
  const wins = members.find((member) => member.id === id)?.wins ?? 0;
  const needed = settings.winsNeeded;
  if (needed === 1 && wins === 0) return null;
  const label = needed > 1 ? `${wins} of ${needed} wins` : plural(wins, "win");
  const pips = needed > 1 && needed <= MOST_PIPS;
  return (
    <span class="wins" role="img" aria-label={label} title={label}>
      {pips
        ? Array.from({ length: needed }, (_, pip) => <i key={pip} data-won={pip < wins} />)
        : [<Icon key="cup" name="trophy" />, wins]}
    </span>
  );
}
