import "./fittedSeries.css";
import { FittedColumns } from "../../ui/FittedColumns";
import { type SeriesProps, SeriesTable } from "./SeriesTable";

/** The table, or its first `max` rows, in as many columns as make it largest. */
export function FittedSeries({ max, ...table }: SeriesProps & { max?: number }) {
  const { series } = table;
  const shape = { width: series.teams.length > 0 ? 20 : 15.5, row: 1.6, head: 1.5 };
  return (
    <FittedColumns items={series.table.slice(0, max)} shape={shape}>
      {(rows) => <SeriesTable {...table} rows={rows} />}
    </FittedColumns>
  );
}
