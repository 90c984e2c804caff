import "./results.css";
import type { ComponentChildren } from "preact";
import type { LiveRace } from "../../../model/net/liveRace";
import { fewestMoves } from "../../../model/replay/best";
import { headline } from "../../../model/room/headline";
import { standingsOf } from "../../../model/room/standings";
import { describeBest, useReview } from "../../../parts/replay/useReview";
import { useRoom } from "../../../parts/room/context";
import { lazy } from "../../../ui/lazy";
import { PlayOnOffer } from "../race/PlayOnOffer";
import { ResultsTable } from "./ResultsTable";
import { Splits } from "./Splits";

const RaceChart = lazy(async () => (await import("./RaceChart")).RaceChart, {
  Failed: () => null,
});

/** How a race went. The children stand above the chart, which comes late and would move them. */
export function Outcome({ race, children }: { race: LiveRace; children?: ComponentChildren }) {
  const { state } = useRoom();
  const rows = standingsOf(race);
  const review = useReview(race.id);
  const best = review && fewestMoves(review, rows);
  const kept = state.notKept.value !== race.id;
  const hasSplits = race.course.length > 1 && rows.some(({ splits }) => splits.length > 0);
  return (
    <div class="stack">
      <div class="results-top">
        <h1>{headline(race, rows, state.you)}</h1>
        <p class="muted">
          {kept
            ? best && describeBest(best)
            : "The server could not save this race, so it has no replay."}
        </p>
      </div>
      <PlayOnOffer />
      <ResultsTable race={race} rows={rows} shortest={best?.length} />
      {hasSplits && <Splits race={race} rows={rows} />}
      {children}
      {kept && <RaceChart raceId={race.id} />}
    </div>
  );
}
