import "./fittedColumns.css";
import type { ComponentChildren } from "preact";
import { COLUMN_GAP_EMS, fitColumns, type ListShape } from "./fitColumns";
import { useArea } from "./useArea";

const SMALLEST_TEXT_PX = 13;

interface Props<Item> {
  items: readonly Item[];
  shape: ListShape;
  /** Draws one column. Its rows are `--row` high. */
  children: (items: readonly Item[]) => ComponentChildren;
}

/** A list for a screen that nobody can scroll. If even small text is too large, its end is cut. */
export function FittedColumns<Item>({ items, shape, children }: Props<Item>) {
  const [ref, area] = useArea();
  const largestPx = Math.max(SMALLEST_TEXT_PX, area.height / 10);
  const fit = (count: number) => fitColumns(area, count, shape, largestPx);
  let count = items.length;
  while (count > 1 && fit(count).textPx < SMALLEST_TEXT_PX) count--;
  const { columns, rows, textPx } = fit(count);
  const shown = items.slice(0, count);
  const style = {
    fontSize: `${textPx}px`,
    columnGap: `${COLUMN_GAP_EMS}em`,
    "--row": `${shape.row}em`,
  };
  return (
    <div class="fitted-columns" ref={ref} style={style}>
      {textPx > 0 &&
        Array.from({ length: columns }, (_, column) => (
          <div key={column}>{children(shown.slice(column * rows, (column + 1) * rows))}</div>
        ))}
    </div>
  );
}
