import { join } from "node:path";
import { LOAD_TITLES, type LoadName } from "../loads.ts";
import { keysOf, type Options } from "../options.ts";
import { OUTPUT } from "../paths.ts";
import { figure, list, percent, type Report, table } from "../report/format.ts";
import { CONTENDERS, type ContenderName } from "../server/contenders.ts";
import { chart } from "./chart.ts";
import { DETAILS, mainRows, type Row, runsOf } from "./measures.ts";
import { save, saved } from "./saved.ts";
import { threadsTable } from "./threads.ts";
import { runTrial, type Trial, warmupOf } from "./trial.ts";

export async function compare(options: Options): Promise<Report> {
  const trials = options.add ? await saved() : [];
  for (let run = 0; run < options.runs; run++) {
    for (const load of options.loads.filter((load) => load !== "overload")) {
      const entered = options.contenders.filter((name) => name !== "cores" || load === "rooms");
      // Each round opens with the next contender, so that none always follows the same one.
      const first = run % entered.length;
      for (const contender of [...entered.slice(first), ...entered.slice(0, first)]) {
        const trial = await runTrial(contender, load, options);
        trials.push(trial);
        await save(trials);
        const clock = `${Math.round(performance.now() / 1000)} s`;
        console.error(`[${clock}] run ${run + 1}, ${nameOf(trial)}: ${summary(trial)}`);
      }
    }
  }
  return report(trials, warmupOf(options));
}

async function report(trials: Trial[], warmup: number): Promise<Report> {
  const loads = keysOf(LOAD_TITLES);
  const contenders = keysOf(CONTENDERS).filter(
    (name) => name !== "cores" && trials.some(({ contender }) => contender === name),
  );
  await Bun.write(join(OUTPUT, "compare.svg"), chart(trials, contenders));

  const head = ["", ...contenders.map((name) => CONTENDERS[name].title)];
  const tableOf = (rows: Row[]) =>
    table(
      head,
      loads.flatMap((load) => loadRows(trials, load, contenders, rows)),
    );
  const problems = trials.flatMap((trial) => trial.problems.map((it) => `${nameOf(trial)}: ${it}`));
  const blocks = [
    tableOf(mainRows(warmup)),
    ...threadsTable(trials),
    problems.length > 0
      ? `These runs were not clean, and are counted above:\n\n${list(problems)}`
      : "In every run the driver kept up, and every socket saw every step.",
  ];
  return { blocks, contenders, details: [tableOf(DETAILS)], sound: problems.length === 0 };
}

/** The load's heading and those rows that it has figures for, or nothing if it has none. */
function loadRows(trials: Trial[], load: LoadName, contenders: ContenderName[], rows: Row[]) {
  const filled = rows
    .filter(({ cell }) => cell(trials.filter((trial) => trial.load === load)))
    .map(({ title, cell }) => [
      title,
      ...contenders.map((name) => cell(runsOf(trials, load, name)) ?? "–"),
    ]);
  const heading = [`**${LOAD_TITLES[load]}**`, ...contenders.map(() => "")];
  return filled.length > 0 ? [heading, ...filled] : [];
}

const nameOf = ({ load, contender }: Trial) =>
  `${LOAD_TITLES[load]}, ${CONTENDERS[contender].title}`;

function summary({ steady, finishes, early, idle, problems }: Trial): string {
  if (idle) return [`${figure(idle.perSocketKiB)} KiB a socket`, ...problems].join("; ");
  if (!steady) return problems.join("; ");
  const { tally } = steady;
  const perSecond = (total: number) => figure((total * 1000) / tally.ms);
  return [
    `${figure(steady.cpuPerStepUs)} µs a step (${figure(early?.steady?.cpuPerStepUs)} early), p99 ${figure(tally.delay(99))} ms`,
    `finish p99 ${figure(finishes?.finishDelay.racer.percentile(99))} ms (${figure(early?.finishes?.finishDelay.racer.percentile(99))} early)`,
    `${perSecond(tally.steps)} steps and ${perSecond(tally.frames)} frames a second`,
    `server ${percent(steady.serverBusy)} busy (${percent(steady.compiling)} of it JIT)`,
    `driver ${percent(tally.driverBusy)} busy, p99 ${figure(tally.lateness.percentile(99))} ms late`,
    ...problems,
  ].join("; ");
}
