import { copyFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "../options.ts";
import { OUTPUT } from "../paths.ts";
import { figure, list, type Report, table } from "../report/format.ts";
import { Server } from "../server/server.ts";
import { reasonOf, sleep } from "../waiting.ts";
import { get } from "../wire/http.ts";
import { BURDENS, type Burden } from "./burdens.ts";
import type { Experience, Visit } from "./bystander.ts";
import { HeavyUser } from "./user.ts";

const MOST_GO_MS = 1_000;
const MOST_FINISH_MS = 500;
const PAUSE_SECONDS = 0.1;
const MOST_VISITS = 10_000;

/** An empty value is the server's default. */
const ENVIRONMENT = {
  JAVA_OPTS: `-Xmx256m ${process.env.JAVA_OPTS ?? ""}`,
  FIFTEEN_ROOMS_PER_MINUTE: "",
  FIFTEEN_SOCKETS_PER_ADDRESS: "",
  FIFTEEN_TRUSTED_PROXIES: "127.0.0.1",
};

interface Trial {
  title: string;
  races: number;
  goMs: number;
  finishMs: number;
  refusals: string[];
  told: string[];
  survived: boolean;
  /** Why the heavy user could not do their part, which would make the trial say nothing. */
  broken?: string;
}

export async function isolation({ burdens, seconds }: Options): Promise<Report> {
  const bystander = new Worker(new URL("bystander.ts", import.meta.url));
  const trials: Trial[] = [];
  for (const name of burdens) {
    const trial = await attempt(BURDENS[name], seconds, bystander);
    trials.push(trial);
    console.error([name, ...cellsOf(trial).slice(1), ...faultsOf(trial)].join(" | "));
    copyFileSync(join(OUTPUT, "fifteen.log"), join(OUTPUT, `isolation-${name}.log`));
  }
  bystander.terminate();
  return report(trials);
}

async function attempt(burden: Burden, seconds: number, bystander: Worker): Promise<Trial> {
  await using server = await Server.launch("fifteen", ENVIRONMENT);
  // Each visit has its own address, since no one household makes rooms this fast.
  const visit = (number: number) =>
    new Promise<Experience>((resolve) => {
      bystander.onmessage = ({ data }) => resolve(data);
      const address = `127.1.${number >> 8}.${number & 255}`;
      bystander.postMessage({ host: server.host, address } satisfies Visit);
    });
  await visit(0); // The first race loads the server's classes.

  using user = new HeavyUser(server.host, seconds * (burden.length ?? 1));
  let imposing = true;
  const broken = burden
    .impose(user)
    .then(() => undefined, reasonOf)
    .finally(() => {
      imposing = false;
    });
  const visits: Experience[] = [];
  while (imposing && visits.length < MOST_VISITS) {
    visits.push(await visit(visits.length + 1));
    await sleep(PAUSE_SECONDS);
  }
  const health = await get(`http://${server.host}/healthz`).catch(() => undefined);
  const races = visits.filter((each) => "goMs" in each);
  return {
    title: burden.title,
    races: races.length,
    goMs: Math.max(...races.map(({ goMs }) => goMs)),
    finishMs: Math.max(...races.map(({ finishMs }) => finishMs)),
    refusals: [...new Set(visits.flatMap((each) => ("failure" in each ? [each.failure] : [])))],
    told: [...user.told].sort(),
    survived: health?.status === 200,
    broken: await broken,
  };
}

const cellsOf = (trial: Trial): string[] => [
  trial.title,
  `${trial.races}`,
  figure(trial.goMs),
  figure(trial.finishMs),
  trial.refusals.length > 0 ? "yes" : "no",
  trial.told.map((code) => `\`${code}\``).join(", ") || "nothing",
  trial.survived ? "up" : "down",
];

const faultsOf = (trial: Trial): string[] =>
  [
    trial.goMs > MOST_GO_MS && `a start took over ${MOST_GO_MS} ms`,
    trial.finishMs > MOST_FINISH_MS && `a finish took over ${MOST_FINISH_MS} ms`,
    ...trial.refusals.map((refusal) => `the bystander met "${refusal}"`),
    !trial.survived && "the server did not survive",
    trial.broken !== undefined && `the burden broke off with "${trial.broken}"`,
  ].filter((fault) => fault !== false);

function report(trials: Trial[]): Report {
  const faults = trials.flatMap((trial) =>
    faultsOf(trial).map((fault) => `${trial.title}: ${fault}.`),
  );
  const worst = (key: "goMs" | "finishMs") =>
    figure(Math.max(...trials.map((trial) => trial[key])));
  const head = [
    "The heavy user",
    "Races beside it",
    "Worst start (ms)",
    "Worst finish (ms)",
    "Bystander refused",
    "The heavy user was told",
    "Server",
  ];
  const races = trials.reduce((sum, trial) => sum + trial.races, 0);
  return {
    blocks: [
      `Over ${races} races, the slowest took ${worst("goMs")} ms from asking for a room to \`go\`, and ${worst("finishMs")} ms from the winning step to \`finished\`.`,
      faults.length > 0 ? list(faults) : "No bystander was refused, and the server stayed up.",
    ],
    details: [table(head, trials.map(cellsOf))],
    sound: faults.length === 0,
  };
}
