import "./series.css";
import type { SeriesKind, SeriesRow, SeriesView } from "../../model/net/wire";
import { describeScore, placesGained } from "../../model/series/describe";
import { plural } from "../../ui/format";
import { TeamName } from "./TeamName";

export interface SeriesProps {
  series: SeriesView;
  kind: SeriesKind;
  /** The id of the reader's own row. */
  you?: string;
}

const SCORES = { none: "Score", points: "Points", average: "Average", knockout: "Survived" };

/** Places, who moved, and scores. `rows` may be a part of the table, such as one of two columns. */
export function SeriesTable({
  series,
  kind,
  you,
  rows = series.table,
}: SeriesProps & { rows?: readonly SeriesRow[] }) {
  return (
    <table class="series-table" aria-label="The evening’s table">
      <thead>
        <tr>
          <th>Racer</th>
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
                {row.id === you && <small> you</small>}
                {row.team && <TeamName team={row.team} />}
                {row.out && <small> out</small>}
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
      aria-label={`${way} ${plural(places, "place")}`}
    >
      {places}
    </span>
  );
}

function Points({ row: { rounds, score } }: { row: SeriesRow }) {
  const gained = rounds.length > 1 ? rounds.at(-1) : 0;
  return (
    <>
      {Boolean(gained) && <small title="In the last round">+{gained} </small>}
      {score ?? "–"}
    </>
  );
}
