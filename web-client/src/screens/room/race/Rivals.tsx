import type { LiveRace } from "../../../model/net/liveRace";
import { fitRivals } from "../../../parts/race/fit";
import { RacerGrid } from "../../../parts/race/RacerGrid";
import { useLeaders } from "../../../parts/race/useLeaders";
import { useStandings } from "../../../parts/race/useStandings";
import { useRoom } from "../../../parts/room/context";
import { useArea } from "../../../ui/useArea";

/** The other racers' boards. Where not all of them fit, those in the lead. */
export function Rivals({ race }: { race: LiveRace }) {
  const { you } = useRoom().state;
  const [ref, area] = useArea();
  const rivals = useStandings(race).filter(({ racer }) => racer.who.id !== you);
  const fit = fitRivals(area, rivals.length);
  const shown = useLeaders(rivals, fit.shown);
  return (
    <div class="race-rivals" ref={ref}>
      {fit.shown > 0 && <RacerGrid race={race} rows={shown} fit={fit} />}
    </div>
  );
}
