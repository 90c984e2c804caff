import { LOAD_TITLES, type LoadName } from "../loads.ts";
import { card } from "../report/card.ts";
import { figure } from "../report/format.ts";
import { CONTENDERS, type ContenderName } from "../server/contenders.ts";
import { MEASURES, type Measure, runsOf } from "./measures.ts";
import type { Trial } from "./trial.ts";

const PANELS: [LoadName, Measure][] = [
  ["rooms", MEASURES.cpu],
  ["arena", MEASURES.cpu],
  ["rooms", MEASURES.delay99],
  ["arena", MEASURES.delay99],
  ["rooms", MEASURES.resident],
  ["idle", MEASURES.perSocket],
];

const MARGIN = 24;
const PANEL_WIDTH = 380;
const HEADING = 44;
const ROW = 24;
const BAR_LEFT = 96;
const BAR_WIDTH = 210;

function panel(trials: Trial[], contenders: ContenderName[], load: LoadName, measure: Measure) {
  const bars = contenders.flatMap((name) => {
    const spread = measure.of(runsOf(trials, load, name));
    return spread ? [{ name, ...spread }] : [];
  });
  if (bars.length === 0) return [];
  const longest = Math.max(...bars.map(({ most }) => most));
  const length = (value: number) => Math.round((Math.max(value, 0) / longest) * BAR_WIDTH);
  const rows = bars.map(({ name, median, least, most }, row) => {
    const [fill, weight] = name === "fifteen" ? ["ours", ' class="strong"'] : ["peer", ""];
    return `<g transform="translate(${BAR_LEFT} ${24 + row * ROW})">
<text x="${-BAR_LEFT}" y="13"${weight}>${CONTENDERS[name].title}</text>
<rect class="${fill}" width="${length(median)}" height="17" rx="2"/>
<path class="range" d="M${length(least)} 5v7m0-3.5H${length(most)}m0-3.5v7"/>
<text x="${length(most) + 7}" y="13"${weight}>${figure(median)}</text></g>`;
  });
  const title = `${LOAD_TITLES[load]}: ${measure.title} (${measure.unit})`;
  return [`<text class="strong" y="13">${title}</text>\n${rows.join("\n")}`];
}

/** Bars of the main figures, two panels to a row. */
export function chart(trials: Trial[], contenders: ContenderName[]): string {
  const panels = PANELS.flatMap(([load, measure]) => panel(trials, contenders, load, measure));
  const panelHeight = HEADING + contenders.length * ROW;
  const width = 2 * PANEL_WIDTH + MARGIN;
  const height = Math.ceil(panels.length / 2) * panelHeight + 2 * MARGIN + 6;
  const placed = panels.map((content, index) => {
    const x = MARGIN + (index % 2) * PANEL_WIDTH;
    const y = MARGIN + Math.floor(index / 2) * panelHeight;
    return `<g transform="translate(${x} ${y})">${content}</g>`;
  });
  const key = `<text x="${MARGIN}" y="${height - 20}">Shorter is better. A bar is the median of the runs, and its whisker is their range.</text>`;
  const title = "CPU, delay and memory of Fifteen Race beside its peers";
  return card(title, width, height, [...placed, key].join("\n"));
}
