import { join } from "node:path";
import type { Options } from "../options.ts";
import { OUTPUT } from "../paths.ts";
import { count, figure, percent, type Report, table } from "../report/format.ts";
import { Server } from "../server/server.ts";
import { sleep } from "../waiting.ts";
import { chart } from "./chart.ts";
import { Duel, type Side } from "./duel.ts";
import { delayingProxy } from "./proxy.ts";
import { LEADS_MS, MAIN_LEAD_MS, plans, ROUND_TRIPS_MS, type Series, score } from "./series.ts";

const ROOMS_A_SERIES = 20;
const DEFAULT_CREDIT_MS = 400;
/** The rooms begin over this time, so that they do not race in step. */
const SPREAD_SECONDS = 5;
const WARM_UP_RACES = 8;
const MOST_ERROR_MS = 10;

export async function fair({ scale }: Options): Promise<Report> {
  await using server = await Server.launch("fifteen");
  using links = new DisposableStack();
  const all: Series[] = [];
  const scripts: (() => Promise<void>)[] = [];
  const opening = ROUND_TRIPS_MS.map(async (roundTripMs) => {
    const proxy = links.use(await delayingProxy(server.host, roundTripMs));
    const hosts = { near: server.host, far: proxy.host };
    const seriesOf = async (credit: boolean) => {
      const series: Series = { roundTripMs, credit, outcomes: [] };
      const left = plans(scale);
      all.push(series);
      for (let room = 0; room < ROOMS_A_SERIES * scale; room++) {
        const duel = links.use(await Duel.open(hosts, credit ? DEFAULT_CREDIT_MS : 0));
        scripts.push(async () => {
          await sleep(Math.random() * SPREAD_SECONDS);
          for (let race = 0; race < WARM_UP_RACES; race++)
            await duel.race({ faster: "near", leadMs: 0 });
          for (let plan = left.pop(); plan; plan = left.pop())
            series.outcomes.push(await duel.race(plan));
        });
      }
    };
    await Promise.all([true, false].map(seriesOf));
  });
  await Promise.all(opening);
  await Promise.all(scripts.map((script) => script()));
  all.sort((a, b) => Number(b.credit) - Number(a.credit) || a.roundTripMs - b.roundTripMs);
  await Bun.write(join(OUTPUT, "fair.svg"), chart(all));
  return report(all);
}

function report(all: Series[]): Report {
  const errors = all.flatMap(({ outcomes }) => outcomes.map(({ errorMs }) => errorMs));
  const error99 = errors.sort((a, b) => a - b)[Math.floor(errors.length * 0.99)] ?? Number.NaN;
  const sound = error99 <= MOST_ERROR_MS;
  const credited = (credit: boolean) => (credit ? "With the credit" : "Without it");
  const main = [true, false].map((credit) => [
    credited(credit),
    ...all
      .filter((series) => series.credit === credit)
      .map((series) => `${(score(series, MAIN_LEAD_MS).share * 100).toFixed(1)}%`),
  ]);
  const bySide = (series: Series, side: Side) => {
    const { won, of } = score(series, MAIN_LEAD_MS, side);
    return `${won} of ${of}`;
  };
  const rows = all.map((series) => [
    `${series.roundTripMs} ms, ${credited(series.credit).toLowerCase()}`,
    ...LEADS_MS.map((lead) => percent(score(series, lead).share)),
    bySide(series, "near"),
    bySide(series, "far"),
  ]);
  const sides = ["near", "far"].map((side) => `At ${MAIN_LEAD_MS}, ${side}`);
  return {
    blocks: [
      table(
        [`Wins at a lead of ${MAIN_LEAD_MS} ms`, ...ROUND_TRIPS_MS.map((ms) => `${ms} ms away`)],
        main,
      ),
      ...(sound ? [] : ["The driver lagged, so these figures cannot be trusted."]),
    ],
    details: [
      table(["Round trip, by lead in ms", ...LEADS_MS.map(String), ...sides], rows),
      `In 99% of the ${count(errors.length)} races, the solvers kept within ${figure(error99)} ms of the planned lead.`,
    ],
    sound,
  };
}
