import type { ClubSeries } from "../../model/club/api";
import { describeScore, teamName } from "../../model/series/describe";
import { PagedList } from "../../parts/PagedList";
import { Fold } from "../../ui/Fold";
import { formatDate, joinFacts, ordinal } from "../../ui/format";
import { useClub } from "./context";

const KINDS = { none: "", points: "Points", average: "Average", knockout: "Knockout" };

export function PastSeries() {
  const { api, revision } = useClub();
  return (
    <Fold title="Game nights">
      <PagedList
        load={api.series}
        revision={revision}
        empty="The club has not played a series yet."
      >
        {(series) => <Evening series={series} />}
      </PagedList>
    </Fold>
  );
}

function Evening({ series: { kind, lastStartedAt, team, podium, races } }: { series: ClubSeries }) {
  return (
    <div class="entry">
      <small class="muted">
        {joinFacts([formatDate(lastStartedAt), KINDS[kind], !!team && `${teamName(team)} won`])}
      </small>
      {podium.map(({ name, place, score }, rank) => (
        <span key={rank}>
          {ordinal(place)}{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>{" "}
          <span class="muted">{describeScore(kind, score)}</span>
        </span>
      ))}
      <small class="club-rounds">
        {races.map((race, round) => (
          <a key={race} href={`replay/${race}`}>
            Round {round + 1}
          </a>
        ))}
      </small>
    </div>
  );
}
