import type { Row } from "../../../model/room/standings";
import { seriesColour } from "../../../parts/chart/colours";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { formatRate, formatTime } from "../../../ui/format";

/** `shortest` is the length of the best solution, once the solver has one. */
export function ResultsTable({ rows, shortest }: { rows: readonly Row[]; shortest?: number }) {
  return (
    <table class="results" aria-label="Results">
      <thead>
        <tr>
          <th>Racer</th>
          <th>Moves</th>
          <th class="results-rate">TPS</th>
          <th>Time</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ racer, place, moves, timeMs, ms, status, left }, index) => (
          <tr key={racer.who.id}>
            <th scope="row">
              <div class="results-racer">
                <span class="results-place">{place ?? "–"}</span>
                <i class="results-line" style={{ background: seriesColour(index) }} />
                <RacerName who={racer.who} />
                <Wins id={racer.who.id} />
              </div>
            </th>
            <td>
              {moves}
              {place && shortest !== undefined && <ExtraMoves moves={moves - shortest} />}
            </td>
            <td class="results-rate">{status === "forfeit" ? "–" : formatRate(moves, ms)}</td>
            <td>
              {timeMs !== undefined && <strong>{formatTime(timeMs)}</strong>}
              {status === "unfinished" && `${left} to go`}
              {status === "forfeit" && "Gave up"}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ExtraMoves({ moves }: { moves: number }) {
  return <small title="Against the shortest solution"> {moves > 0 ? `+${moves}` : "best"}</small>;
}
