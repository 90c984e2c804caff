import "./boards.css";
import type { LiveRace } from "../net/liveRace";
import { fitStage } from "../race/fit";
import { RacerGrid } from "../race/RacerGrid";
import type { Row } from "../race/standings";
import { useArea } from "../ui/useArea";

interface Props {
  race: LiveRace;
  rows: readonly Row[];
  /** The id of the racer whose board is large. */
  followed?: string;
  /** Without it nothing can be clicked or scrolled, so boards shrink until all of them fit. */
  onPick?: (id: string) => void;
}

export function Boards({ followed, rows, ...pane }: Props) {
  const large = rows.length > 1 ? rows.filter(({ racer }) => racer.who.id === followed) : [];
  const rest = rows.filter((row) => !large.includes(row));
  return (
    <div class="boards">
      {large.length > 0 && <Pane {...pane} rows={large} verb="Stop following" />}
      <Pane
        {...pane}
        rows={rest}
        verb="Follow"
        onPick={rows.length > 1 ? pane.onPick : undefined}
      />
    </div>
  );
}

function Pane({ race, rows, onPick, verb }: Props & { verb: string }) {
  const [ref, area] = useArea();
  const fit = fitStage(area, rows.length, onPick ? undefined : 1);
  const pick = onPick && { onPick, label: (name: string) => `${verb} ${name}` };
  return (
    <div class="boards-pane" ref={ref}>
      {fit.side > 0 && <RacerGrid race={race} rows={rows} fit={fit} pick={pick} />}
    </div>
  );
}
