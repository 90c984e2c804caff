import "./standings.css";
import type { LiveRace } from "../../model/net/liveRace";
import { showsExpertFigures } from "../../model/preferences/preferences";
import type { Row } from "../../model/room/standings";
import { formatRate } from "../../ui/format";
import { t } from "../../ui/i18n";
import { AWAY, Rank, useStatusText } from "./RacerGrid";
import { RacerName, Wins } from "./RacerName";

export function Standings({ race, rows }: { race: LiveRace; rows: readonly Row[] }) {
  const staged = race.course.length > 1 && !race.secret.value;
  const expert = showsExpertFigures.value && !race.secret.value;
  const anyFinished = rows.some((row) => row.status === "finished");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="standings" aria-label={t("Standings")} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{t("Racer")}</th>
            {staged && <th>{t({ message: "Board", comment: "The puzzle’s board" })}</th>}
            <th>
              {expert
                ? anyFinished
                  ? t("Time / to go")
                  : t({
                      message: "To go",
                      comment: "Column: how far the tiles still are from their places",
                    })
                : t({ message: "Result", comment: "Column" })}
            </th>
            {expert && (
              <th>
                <abbr title={t("Moves a second")}>
                  {t({
                    message: "TPS",
                    comment: "Column: tiles (moves) per second. Keep it as short.",
                  })}
                </abbr>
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
      <td data-news={news} data-away={news === AWAY}>
        {news ?? (expert && row.left)}
      </td>
      {expert && <td>{row.status === "forfeit" ? "–" : formatRate(row.moves, row.ms)}</td>}
    </tr>
  );
}
