import "./standings.css";
import type { LiveRace } from "../../model/net/liveRace";
import type { Row } from "../../model/room/standings";
import { formatRate } from "../../ui/format";
import { Rank, useStatusText } from "./RacerGrid";
import { RacerName, Wins } from "./RacerName";

export function Standings({ race, rows }: { race: LiveRace; rows: readonly Row[] }) {
  const boards = race.course.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="standings" aria-label="Standings" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>Racer</th>
            {boards > 1 && <th>Board</th>}
            <th>{rows.some((row) => row.status === "finished") ? "Time / to go" : "To go"}</th>
            <th>
              <abbr title="Moves a second">TPS</abbr>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Line key={row.racer.who.id} row={row} boards={boards} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Line({ row, boards }: { row: Row; boards: number }) {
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
      {boards > 1 && <td>{`${row.stage + 1}/${boards}`}</td>}
      <td data-news={news}>{news ?? row.left}</td>
      <td>{row.status === "forfeit" ? "–" : formatRate(row.moves, row.ms)}</td>
    </tr>
  );
}
