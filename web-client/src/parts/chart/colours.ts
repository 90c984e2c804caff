import "./colours.css";

const HUES = 8;

/** The colour of a chart's `index`th line. Past the first few they are all grey, as a crowd. */
export function seriesColour(index: number): string {
  return index < HUES ? `var(--series-${index + 1})` : "var(--series-rest)";
}
