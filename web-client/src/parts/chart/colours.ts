import "./colours.css";

const HUES = 8;

/** The colour of a chart's `index`th line. Lines after the eighth are grey. */
export function seriesColour(index: number): string {
  return index < HUES ? `var(--series-${index + 1})` : "var(--series-rest)";
}
