import "./racerName.css";
import type { Identity } from "../../model/net/racer";
import type { RoomView } from "../../model/net/wire";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { useRoom } from "../room/context";

const KINDS = {
  ghost: t({ message: "ghost", comment: "A recorded racer, replayed as a rival" }),
  bot: t({ message: "bot", comment: "A computer player" }),
};

/** A name, cut short to fit. The bot, ghost and "you" marks always show. */
export function RacerName({ who }: { who: Identity }) {
  const { state } = useRoom();
  const kind = who.ghost ? "ghost" : who.bot && "bot";
  return (
    <span class="racer-label">
      {kind && (
        <span class="racer-label-kind" role="img" aria-label={KINDS[kind]} title={KINDS[kind]}>
          <Icon name={kind} />
        </span>
      )}
      <bdi class="truncate" translate={false}>
        {who.name}
      </bdi>
      {who.id === state.you && (
        <span class="tag"> {t({ message: "you", comment: "A tag beside your own name" })}</span>
      )}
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
  const label =
    needed > 1
      ? t("{wins, number} of {needed, plural, one {# win} other {# wins}}", { wins, needed })
      : t("{wins, plural, one {# win} other {# wins}}", { wins });
  const pips = needed > 1 && needed <= MOST_PIPS;
  return (
    <span class="wins" role="img" aria-label={label} title={label}>
      {pips
        ? Array.from({ length: needed }, (_, pip) => <i key={pip} data-won={pip < wins} />)
        : [<Icon key="cup" name="trophy" />, wins]}
    </span>
  );
}
