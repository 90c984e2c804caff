import type { LiveRace } from "../net/liveRace";
import { useRoom } from "../room/context";
import { useArea } from "../ui/useArea";
import { fitRivals } from "./fit";
import { RacerGrid } from "./RacerGrid";
import { useLeaders } from "./useLeaders";
import { useStandings } from "./useStandings";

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
