import type { LiveRace } from "../../model/net/liveRace";
import type { Row } from "../../model/room/standings";
import { Standings } from "../../parts/race/Standings";
import { useArea } from "../../ui/useArea";
import { including } from "./followed";

const SMALLEST_TEXT_PX = 13;
/** The table's heights, in ems: a row, and the heading with the margins. */
const ROW = 2.05;
const FRAME = 3;

interface Props {
  race: LiveRace;
  rows: readonly Row[];
  followed: Row | undefined;
}

/** Nobody can scroll an overlay. The text shrinks to fit, and past that the last rows are left out. */
export function FittedStandings({ race, rows, followed }: Props) {
  const [ref, { height }] = useArea();
  const most = Math.max(1, Math.floor((height / SMALLEST_TEXT_PX - FRAME) / ROW));
  const shown = including(rows.slice(0, most), followed);
  const largestText = `${height / (shown.length * ROW + FRAME)}px`;
  return (
    <div class="overlay-standings" ref={ref} style={{ "--largest-text": largestText }}>
      <Standings race={race} rows={shown} />
    </div>
  );
}
