import type { LiveRace } from "../../../model/net/liveRace";
import { describeHandicap } from "../../../model/room/handicap";
import { placedByCredit } from "../../../model/room/lag";
import { describeDistance } from "../../../model/room/progress";
import type { Row } from "../../../model/room/standings";
import { seriesColour } from "../../../parts/chart/colours";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { useRoom } from "../../../parts/room/context";
import { formatRate, formatTime } from "../../../ui/format";
import { isolate, t } from "../../../ui/i18n";

interface Props {
  race: LiveRace;
  rows: readonly Row[];
  /** The length of the best solution of the first `boards`, once the solver has one. */
  shortest: (boards: number) => number | undefined;
}

export function ResultsTable({ race, rows, shortest }: Props) {
  const scored = useRoom().state.scored.value;
  // After a reload, a score that was started afresh is all there is. It is not this race's.
  const winner = scored.members.find(({ id }) => id === race.winner.value?.who.id);
  const showsScore = winner?.wins !== 0 && !scored.series;
  const byMoves = race.rules.value.goal === "moves";
  const interrupted = race.ending.value?.interrupted;
  // Steps that waited for a restart were not timed by their arrival.
  const credited = new Set(
    interrupted || byMoves ? [] : placedByCredit(rows).map(({ racer }) => racer),
  );
  return (
    <>
      <table class="results" aria-label={t("Results")}>
        <thead>
          <tr>
            <th>{t("Racer")}</th>
            <th>{t({ message: "Moves", comment: "Column" })}</th>
            {!byMoves && <th class="results-rate">{t("TPS")}</th>}
            <th>{t({ message: "Time", comment: "Column" })}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(
            ({ racer, place, moves, timeMs, lagMs = 0, ms, status, left, boards }, index) => (
              <tr key={racer.who.id}>
                <th scope="row">
                  <div class="results-racer">
                    <span class="results-place">{place ?? "–"}</span>
                    <i class="results-line" style={{ background: seriesColour(index) }} />
                    <RacerName who={racer.who} />
                    {showsScore && <Wins id={racer.who.id} room={scored} />}
                  </div>
                  {racer.handicap && (
                    <small class="results-handicap">{describeHandicap(racer.handicap)}</small>
                  )}
                </th>
                <td>
                  {byMoves && place ? <strong>{moves}</strong> : moves}
                  {place && <ExtraMoves moves={moves} shortest={shortest(boards)} />}
                </td>
                {!byMoves && (
                  <td class="results-rate">{status === "forfeit" ? "–" : formatRate(moves, ms)}</td>
                )}
                <td>
                  {timeMs !== undefined &&
                    (byMoves ? formatTime(timeMs) : <strong>{formatTime(timeMs)}</strong>)}
                  {credited.has(racer) && (
                    <small class="results-credit">
                      {t(
                        {
                          message: "{time} credit",
                          comment: "Time given back for a slow connection",
                        },
                        { time: formatTime(lagMs) },
                      )}
                    </small>
                  )}
                  {status === "unfinished" && describeDistance(left)}
                  {status === "forfeit" && t("Gave up")}
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
      {credited.size > 0 && (
        <p class="results-note muted">
          {t(
            "A credit is time lost to a slow connection. It is not counted, and here it changed a place.",
          )}
        </p>
      )}
      {interrupted && (
        <p class="results-note muted">
          {t(
            "A server restart interrupted this race. Moves made meanwhile were timed by each racer’s own clock.",
          )}
        </p>
      )}
    </>
  );
}

function ExtraMoves({ moves, shortest }: { moves: number; shortest?: number }) {
  if (shortest === undefined) return null;
  return (
    <small title={t("Against the shortest solution")}>
      {" "}
      {moves > shortest
        ? isolate(`+${moves - shortest}`)
        : t({ message: "best", comment: "Beside a number of moves: no solution is shorter" })}
    </small>
  );
}
