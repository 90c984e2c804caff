import "./series.css";
import type { SeriesKind, SeriesRow, SeriesView } from "../../model/net/wire";
import { describeScore, placesGained } from "../../model/series/describe";
import { isolate, t } from "../../ui/i18n";
import { TeamName } from "./TeamName";

export interface SeriesProps {
  series: SeriesView;
  kind: SeriesKind;
  /** The id of the reader's own row. */
  you?: string;
}

const SCORES = {
  none: t("Score"),
  points: t("Points"),
  average: t("Average"),
  knockout: t({ message: "Survived", comment: "Column: rounds survived in a knockout" }),
};

/** Places, who moved, and scores. `rows` may be a part of the table, such as one of two columns. */
export function SeriesTable({
  series,
  kind,
  you,
  rows = series.table,
}: SeriesProps & { rows?: readonly SeriesRow[] }) {
  return (
    <table class="series-table" aria-label={t("The evening’s table")}>
      <thead>
        <tr>
          <th>{t({ message: "Racer", comment: "Column: a player in a race" })}</th>
          <th>{SCORES[kind]}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} data-you={row.id === you} data-out={row.out}>
            <th scope="row">
              <div>
                <span class="series-place">{row.place ?? "–"}</span>
                <Moved by={placesGained(row)} />
                <bdi class="truncate">{row.name}</bdi>
                {row.id === you && <small> {t("you")}</small>}
                {row.team && <TeamName team={row.team} />}
                {row.out && <small> {t({ message: "out", comment: "A tag: knocked out" })}</small>}
              </div>
            </th>
            <td>{kind === "points" ? <Points row={row} /> : describeScore(kind, row.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Moved({ by }: { by: number }) {
  if (by === 0) return <span class="series-moved" />;
  const way = by > 0 ? "up" : "down";
  const places = Math.abs(by);
  return (
    <span
      class="series-moved"
      data-way={way}
      role="img"
      aria-label={
        by > 0
          ? t("up {places, plural, one {# place} other {# places}}", { places })
          : t("down {places, plural, one {# place} other {# places}}", { places })
      }
    >
      {places}
    </span>
  );
}

function Points({ row: { rounds, score } }: { row: SeriesRow }) {
  const gained = rounds.length > 1 ? rounds.at(-1) : 0;
  return (
    <>
      {Boolean(gained) && <small title={t("In the last round")}>{isolate(`+${gained}`)} </small>}
      {score ?? "–"}
    </>
  );
}
