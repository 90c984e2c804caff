import type { ClubSeries } from "../../model/club/api";
import { translateName } from "../../model/net/givenNames";
import { describeScore, teamName } from "../../model/series/describe";
import { PagedList } from "../../parts/PagedList";
import { Fold } from "../../ui/Fold";
import { formatDate, joinFacts, ordinal } from "../../ui/format";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

const KINDS = {
  none: "",
  points: t({ message: "Points", comment: "A kind of series" }),
  average: t({ message: "Average", comment: "A kind of series" }),
  knockout: t({ message: "Knockout", comment: "A kind of series" }),
};

export function PastSeries() {
  const { api, revision } = useClub();
  return (
    <Fold title={t({ message: "Game nights", comment: "Heading: a club’s past series" })}>
      <PagedList
        load={api.series}
        revision={revision}
        empty={t("The club has not played a series yet.")}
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
        {joinFacts([
          formatDate(lastStartedAt),
          KINDS[kind],
          !!team &&
            t({ message: "{team} won", comment: "A team won a series" }, { team: teamName(team) }),
        ])}
      </small>
      {podium.map(({ name, place, score }, rank) => (
        <span key={rank}>
          {ordinal(place)}{" "}
          <strong>
            <bdi>{translateName(name)}</bdi>
          </strong>{" "}
          <span class="muted">{describeScore(kind, score)}</span>
        </span>
      ))}
      <small class="club-rounds">
        {races.map((race, round) => (
          <a key={race} href={`replay/${race}`}>
            {t("Round {round}", { round: round + 1 })}
          </a>
        ))}
      </small>
    </div>
  );
}
