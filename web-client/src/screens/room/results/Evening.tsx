import type { SeriesView } from "../../../model/net/wire";
import { describeProgress, placesGained } from "../../../model/series/describe";
import { useRoom } from "../../../parts/room/context";
import { Podium } from "../../../parts/series/Podium";
import { Rounds } from "../../../parts/series/Rounds";
import { SeriesTable } from "../../../parts/series/SeriesTable";
import { TeamScores } from "../../../parts/series/TeamScores";
import { ordinal } from "../../../ui/format";
import { rich } from "../../../ui/rich";

/** The series' table between rounds. At the end it gains the podium, the replays and the CSV. */
export function Evening({ series }: { series: SeriesView }) {
  const { state } = useRoom();
  const { settings } = state.room.value;
  const shown = { series, kind: settings.series, you: state.you };
  const mine = series.table.find(({ id }) => id === state.you);

  return (
    <section class="stack">
      <TeamScores series={series} />
      {series.over && <Podium {...shown} />}
      <div>
        <div class="section-title">
          <h2>{describeProgress(series, settings)}</h2>
          {mine?.place && <p>{describePlace(mine.place, placesGained(mine))}</p>}
        </div>
        <SeriesTable {...shown} />
      </div>
      {series.over && <Rounds {...shown} />}
    </section>
  );
}

function describePlace(rank: number, gained: number) {
  const place = <strong>{ordinal(rank)}</strong>;
  if (gained > 0)
    return rich(
      {
        message: "You are {place}, up {gained, number}",
        comment: "You are 2nd, and rose by so many places",
      },
      { place, gained },
    );
  if (gained < 0) return rich("You are {place}, down {lost, number}", { place, lost: -gained });
  return rich("You are {place}", { place });
}
