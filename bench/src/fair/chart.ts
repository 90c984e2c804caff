import { card } from "../report/card.ts";
import { LEADS_MS, ROUND_TRIPS_MS, type Series, score } from "./series.ts";

const WIDTH = 784;
const HEIGHT = 300;
const LEFT = 66;
const TOP = 88;
const PANEL = 180;
const PLOT_WIDTH = 148;
const PLOT_HEIGHT = 150;
/** A coin gets half, so the axis starts a little below that. */
const LOWEST = 0.3;
const SHARES = [0.5, 0.75, 1];
const TICKS_MS = [0, 100, 200, 300, 400];

const x = (leadMs: number) => Math.round((leadMs / Math.max(...LEADS_MS)) * PLOT_WIDTH);
const y = (share: number) => Math.round(((1 - share) / (1 - LOWEST)) * PLOT_HEIGHT);

function line(points: [number, number][], credit: boolean): string {
  const dashes = credit ? "" : ' stroke-dasharray="5 3"';
  const dots = points.map(
    ([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3" fill="currentColor"/>`,
  );
  return `<g class="${credit ? "ours" : "peer"}"><polyline points="${points.join(" ")}" fill="none" stroke="currentColor" stroke-width="2"${dashes}/>${dots.join("")}</g>`;
}

function panel(all: Series[], roundTripMs: number, index: number): string {
  const lines = all
    .filter((series) => series.roundTripMs === roundTripMs)
    .sort((a, b) => Number(a.credit) - Number(b.credit))
    .map((series) =>
      line(
        LEADS_MS.map((lead) => [x(lead), y(score(series, lead).share)]),
        series.credit,
      ),
    );
  const rules = SHARES.map((share) => `M0 ${y(share)}H${PLOT_WIDTH}`).join("");
  const posts = TICKS_MS.map((lead) => `M${x(lead)} 0V${PLOT_HEIGHT}`).join("");
  const ticks = TICKS_MS.map(
    (lead) => `<text x="${x(lead)}" y="${PLOT_HEIGHT + 17}" text-anchor="middle">${lead}</text>`,
  );
  return `<g transform="translate(${LEFT + index * PANEL} ${TOP})">
<text class="strong" y="-14">${roundTripMs} ms round trip</text>
<path class="grid" d="${rules}${posts}"/>${ticks.join("")}
${lines.join("\n")}</g>`;
}

const key = (left: number, label: string, credit: boolean) =>
  `${line(
    [
      [left, 32],
      [left + 28, 32],
    ],
    credit,
  )}<text x="${left + 38}" y="36">${label}</text>`;

/** The faster solver's share of wins against their lead, with a panel for each round trip. */
export function chart(all: Series[]): string {
  const title = "How often the faster solver wins";
  const parts = [
    `<text class="strong" x="24" y="36">${title}</text>`,
    key(420, "with the credit", true),
    key(600, "without it", false),
    ...SHARES.map(
      (share) =>
        `<text x="${LEFT - 9}" y="${TOP + y(share) + 4}" text-anchor="end">${share * 100}%</text>`,
    ),
    ...ROUND_TRIPS_MS.map((roundTripMs, index) => panel(all, roundTripMs, index)),
    `<text x="${WIDTH / 2}" y="${HEIGHT - 18}" text-anchor="middle">The faster solver's lead (ms)</text>`,
  ];
  return card(title, WIDTH, HEIGHT, parts.join("\n"));
}
