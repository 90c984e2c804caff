import "./series.css";
import { teamName } from "../../model/series/describe";

/** A team is told by its name and its shape as well as its colour. */
export function TeamName({ team }: { team: number }) {
  return (
    <span class="team" data-team={team}>
      {teamName(team)}
    </span>
  );
}
