import "./standings.css";
import type { LiveRace } from "../../model/net/liveRace";
import { showsExpertFigures } from "../../model/preferences/preferences";
import type { Row } from "../../model/room/standings";
import { formatRate } from "../../ui/format";
import { Rank, useStatusText } from "./RacerGrid";
import { RacerName, Wins } from "./RacerName";

export function Standings({ race, rows }: { race: LiveRace; rows: readonly Row[] }) {
  const staged = race.course.length > 1 && !race.secret.value;
  const expert = showsExpertFigures.value && !race.secret.value;
  const anyFinished = rows.some((row) => row.status === "finished");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="standings" aria-label="Standings" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Racer</th>
            {staged && <th>Board</th>}
            <th>{expert ? (anyFinished ? "Time / to go" : "To go") : "Result"}</th>
            {expert && (
              <th>
                <abbr title="Moves a second">TPS</abbr>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Line key={row.racer.who.id} row={row} staged={staged} expert={expert} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Line({ row, staged, expert }: { row: Row; staged: boolean; expert: boolean }) {
  const { who } = row.racer;
  const news = useStatusText(row);
  return (
    <tr>
      <th scope="row">
        <div class="racer-name">
          <Rank row={row} />
          <RacerName who={who} />
          <Wins id={who.id} />
        </div>
      </th>
      {staged && <td>{`${row.stage + 1}/${row.boards}`}</td>}
      <td data-news={news}>{news ?? (expert && row.left)}</td>
      {expert && <td>{row.status === "forfeit" ? "–" : formatRate(row.moves, row.ms)}</td>}
    </tr>
  );
}
