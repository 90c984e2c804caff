import { percent, spreadOf, table } from "../report/format.ts";
import { COMPILERS, shareOfThreads } from "../window.ts";
import { MEASURES, rowOf, runsOf } from "./measures.ts";
import type { Trial } from "./trial.ts";

const OTHER_THREADS = { "`store`": /^store$/, Compilers: COMPILERS, Collector: /^VM Thread$/ };

/** Fifteen Race under Rooms on one core and on all, with each thread's share of its CPU time. */
export function threadsTable(trials: Trial[]): string[] {
  const [one, all] = [runsOf(trials, "rooms", "fifteen"), runsOf(trials, "rooms", "cores")];
  if (all.length === 0) return [];
  const loops = Object.keys(all[0]?.steady?.threads ?? {}).filter((it) => it.startsWith("rooms-"));
  const share = (names: RegExp) => (runs: Trial[]) => {
    const shares = runs.map(({ steady }) => steady && shareOfThreads(steady.threads, names));
    const median = spreadOf(shares)?.median;
    return median ? percent(median) : undefined;
  };
  const rows = [
    { title: "Runs", cell: (runs: Trial[]) => `${runs.length}` },
    rowOf(MEASURES.cpu),
    ...loops.map((name) => ({ title: `\`${name}\``, cell: share(new RegExp(`^${name}$`)) })),
    ...Object.entries(OTHER_THREADS).map(([title, names]) => ({ title, cell: share(names) })),
  ];
  const cells = rows.map(({ title, cell }) => [title, cell(one) ?? "–", cell(all) ?? "–"]);
  return [table(["Rooms, by thread", "One core", `${loops.length} cores`], cells)];
}
