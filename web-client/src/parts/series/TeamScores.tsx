import "./series.css";
import type { SeriesView } from "../../model/net/wire";
import { formatTenths } from "../../ui/format";
import { t } from "../../ui/i18n";
import { TeamName } from "./TeamName";

/** Each team's mean points, best first. Nothing if there are no teams. */
export function TeamScores({ series: { teams } }: { series: SeriesView }) {
  if (teams.length === 0) return null;
  return (
    <ol class="team-scores" aria-label={t("Teams, by their members’ mean points")}>
      {teams.map(({ team, score }) => (
        <li key={team} data-team={team}>
          <TeamName team={team} /> <strong>{formatTenths(score)}</strong>
        </li>
      ))}
    </ol>
  );
}
