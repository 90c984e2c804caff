import { computed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { LiveRace } from "../../model/net/liveRace";
import type { Racer } from "../../model/net/racer";
import { isBegun } from "../../model/puzzle/position";
import { displayName } from "../../model/room/describe";
import { Icon } from "../../ui/Icon";
import { t } from "../../ui/i18n";
import { Playout } from "../board/playout";
import { WatchedBoard } from "../board/WatchedBoard";
import { useRoom } from "../room/context";

interface Props {
  race: LiveRace;
  racer: Racer;
}

/** A racer's board, as far as the race's rules let this visitor see it. */
export function RacerBoard({ race, racer }: Props) {
  const { you } = useRoom().state;
  if (!race.secret.value || racer.who.id === you) return <LiveBoard race={race} racer={racer} />;
  const label = t("{name}’s board is hidden until the end", { name: displayName(racer.who) });
  return (
    <div class="racer-hidden" role="img" aria-label={label} title={label}>
      <Icon name="lock" />
      {t({ message: "Hidden", comment: "A rival’s board is hidden" })}
    </div>
  );
}

/** Gathered steps are played out one by one. */
function LiveBoard({ race, racer }: Props) {
  const { you } = useRoom().state;
  const playout = useMemo(() => new Playout(racer.latest.peek().position), [racer]);

  const blind = useMemo(
    () =>
      computed(() => {
        if (!race.rules.value.blind || race.ending.value) return false;
        const position = playout.position.value;
        // A rival's untouched board would show a racer the shuffle that they must remember.
        const viewerRaces = race.racer(you)?.outcome.value.status === "racing";
        return viewerRaces ? !position.finished : isBegun(position);
      }),
    [race, playout, you],
  );

  useEffect(() => {
    let shownTo: number | undefined;
    return racer.latest.subscribe(({ position, steps }) => {
      if (steps && shownTo === position.seq - steps.length) playout.push(steps);
      else playout.jump(position);
      shownTo = position.seq;
    });
  }, [racer, playout]);

  return (
    <WatchedBoard
      board={playout.board}
      label={t("{name}’s board", { name: displayName(racer.who) })}
      seed={race.seed}
      blind={blind}
      reveal
    />
  );
}
