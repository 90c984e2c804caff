import type { SeriesView } from "../../../model/net/wire";
import { describeProgress, placesGained } from "../../../model/series/describe";
import { useRoom } from "../../../parts/room/context";
import { Podium } from "../../../parts/series/Podium";
import { Rounds } from "../../../parts/series/Rounds";
import { SeriesTable } from "../../../parts/series/SeriesTable";
import { TeamScores } from "../../../parts/series/TeamScores";
import { ordinal } from "../../../ui/format";

/** The series' table between rounds. At the end it gains the podium, the replays and the CSV. */
export function Evening({ series }: { series: SeriesView }) {
  const { state } = useRoom();
  const { settings } = state.room.value;
  const shown = { series, kind: settings.series, you: state.you };
  const mine = series.table.find(({ id }) => id === state.you);
  const gained = mine ? placesGained(mine) : 0;
  return (
    <section class="stack">
      <TeamScores series={series} />
      {series.over && <Podium {...shown} />}
      <div>
        <div class="section-title">
          <h2>{describeProgress(series, settings)}</h2>
          {mine?.place && (
            <p>
              You are <strong>{ordinal(mine.place)}</strong>
              {gained !== 0 && `, ${gained > 0 ? "up" : "down"} ${Math.abs(gained)}`}
            </p>
          )}
        </div>
        <SeriesTable {...shown} />
      </div>
      {series.over && <Rounds {...shown} />}
    </section>
  );
}
