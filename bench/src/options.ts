import { parseArgs } from "node:util";
import { BURDENS } from "./isolation/burdens.ts";
import { LOAD_TITLES } from "./loads.ts";
import { CONTENDERS } from "./server/contenders.ts";
import { PROFILERS } from "./server/profile.ts";

export const USAGE = `Usage: bench/run [COMMAND] [OPTIONS]

Commands
  compare   each load on each contender (the default)
  ceiling   raise rooms, then spectators, until something gives; then overload and recover
  soak      rooms coming and going, to show that nothing leaks
  startup   the time from launch to ready
  isolation a bystander's races beside one visitor who asks for all they can
  fair      how often the faster solver wins over a slow link
  club      the page of a club with 200 members and 100,000 races
  chaos     three nodes on PostgreSQL race through kills, pauses and restarts
  publish   copy the latest reports and chart into docs/

Options
  --load LIST        rooms,arena,idle; ceiling takes rooms,arena,overload (default: all)
  --contenders LIST  fifteen,cores,bun,colyseus,socketio (default: all; only compare and startup have peers)
                     cores is Fifteen Race on every core, under Rooms alone
  --add              adds these runs to those of the last compare
  --burdens LIST     for isolation, some of these (default: all):
                     ${Object.keys(BURDENS).join(",")}
  --runs N           runs of each contender (default: 3)
  --warmup SECONDS   before measuring (default: 30, and compare measures again after twice that;
                     60 for the ceiling of rooms; 90 for soak)
  --seconds SECONDS  the measured window (default: 10), or the length of a burden (default: 5)
  --races N          races played to a finish after the window (default: 1 for Rooms, 5 for Arena)
  --scale FACTOR     multiplies the number of rooms, Arena's spectators or fair's races (default: 1)
  --minutes MINUTES  the length of a soak (default: 20)
  --faults N         the faults of a chaos run (default: 100)
  --seed N           decides their order, gaps and lengths (default: 1)
  --profile jfr|perf record the later window of compare; jfr is for fifteen alone

JAVA_OPTS and FIFTEEN_* variables reach the server. Reports and logs go to bench/target/.`;

export type Options = ReturnType<typeof parseOptions>;

export const keysOf = <Key extends string>(record: Record<Key, unknown>) =>
  Object.keys(record) as Key[];

export function parseOptions(args: string[]) {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      help: { type: "boolean", short: "h" },
      add: { type: "boolean" },
      load: text,
      contenders: text,
      burdens: text,
      runs: text,
      warmup: text,
      seconds: text,
      races: text,
      scale: text,
      minutes: text,
      faults: text,
      seed: text,
      profile: text,
    },
  });
  const commands = [
    "compare",
    "ceiling",
    "soak",
    "startup",
    "isolation",
    "fair",
    "club",
    "chaos",
    "publish",
  ] as const;
  const command = oneOf("the command", positionals.join(" ") || "compare", commands);
  const ceiling = command === "ceiling";
  const oursAlone = (command !== "compare" && command !== "startup") || values.profile === "jfr";
  const loads = ceiling ? (["rooms", "arena", "overload"] as const) : keysOf(LOAD_TITLES);
  const contenders = oursAlone
    ? (["fifteen"] as const)
    : keysOf(CONTENDERS).filter((name) => name !== "cores" || command === "compare");
  return {
    command,
    help: values.help,
    add: values.add,
    loads: someOf("--load", values.load, loads),
    contenders: someOf("--contenders", values.contenders, contenders),
    burdens: someOf("--burdens", values.burdens, keysOf(BURDENS)),
    runs: numberIn("--runs", values.runs, 1, 100) ?? 3,
    warmup: numberIn("--warmup", values.warmup, 0, 600),
    seconds: numberIn("--seconds", values.seconds, 1, 600) ?? (command === "isolation" ? 5 : 10),
    races: numberIn("--races", values.races, 0, 1000),
    scale: numberIn("--scale", values.scale, 0.01, 10) ?? 1,
    minutes: numberIn("--minutes", values.minutes, 0.1, 1440) ?? 20,
    faults: Math.round(numberIn("--faults", values.faults, 2, 10_000) ?? 100),
    seed: numberIn("--seed", values.seed, 0, 2 ** 32) ?? 1,
    profile: values.profile ? oneOf("--profile", values.profile, keysOf(PROFILERS)) : undefined,
  };
}

function oneOf<Choice extends string>(name: string, given: string, choices: readonly Choice[]) {
  const choice = choices.find((candidate) => candidate === given);
  if (!choice) throw new Error(`${name} must be one of ${choices.join(", ")}, not "${given}"`);
  return choice;
}

function someOf<Choice extends string>(
  name: string,
  given: string | undefined,
  choices: readonly Choice[],
): Choice[] {
  return [...new Set(given?.split(",").map((each) => oneOf(name, each, choices)) ?? choices)];
}

function numberIn(name: string, given: string | undefined, least: number, most: number) {
  if (given === undefined) return undefined;
  const value = Number(given);
  if (value >= least && value <= most) return value;
  throw new Error(`${name} must be a number from ${least} to ${most}, not "${given}"`);
}
