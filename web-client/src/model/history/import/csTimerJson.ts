import * as v from "valibot";
import { t } from "../../../ui/i18n";
import { type Entry, importOf, type Side, solvesOf } from "./csTimer";
import { LATEST_MS } from "./dates";
import { ImportError, type Imported } from "./imported";

const DNF = -1;

/** Some of the export is JSON inside a JSON string, and which part depends on csTimer's version. */
function embedded<Value>(schema: v.GenericSchema<unknown, Value>) {
  return v.union([schema, v.pipe(v.string(), v.parseJson(), schema)]);
}

const properties = embedded(
  v.object({
    sessionData: embedded(
      v.record(
        v.string(),
        v.object({
          name: v.optional(v.union([v.string(), v.number()])),
          opt: v.optional(v.object({ scrType: v.optional(v.string()) })),
          // Where early versions kept the scramble's type.
          scr: v.optional(v.string()),
        }),
      ),
    ),
  }),
);

const upTo = (max: number) => v.pipe(v.number(), v.minValue(0), v.maxValue(max));

/** [[penalty, time, ...splits], scramble, comment, start in seconds, ...] */
const entry = v.tuple([
  v.tuple([v.union([v.literal(DNF), upTo(1e9)]), upTo(1e12)]),
  v.nullish(v.string(), ""),
  v.optional(v.unknown()),
  v.nullish(upTo(LATEST_MS / 1000), 0),
]);

/** The solves of "Export to file", unless `data` is something else. */
export function readCsTimerJson(data: Record<string, unknown>): Imported | undefined {
  const numbers = Object.keys(data).flatMap((key) => /^session(\d+)$/.exec(key)?.[1] ?? []);
  if (numbers.length === 0) return undefined;
  const read = v.safeParse(properties, data.properties);
  if (!read.success) {
    throw new ImportError(t("The file does not say which puzzle each csTimer session is of."));
  }
  const sessions = numbers.map((number) => {
    const about = read.output.sessionData[number];
    const name = String(about?.name ?? number);
    const list = v.safeParse(embedded(v.array(v.unknown())), data[`session${number}`]);
    if (!list.success)
      throw new ImportError(t("The session “{name}” is not a list of solves.", { name }));
    const side = sideOf(about?.opt?.scrType ?? about?.scr ?? "");
    const entryAt = (each: unknown, index: number) => readEntry(each, name, index + 1);
    const solves = side ? solvesOf(list.output.map(entryAt), side) : [];
    return { name, count: list.output.length, solves };
  });
  return importOf(sessions);
}

/** The types are 15prp, 15pm, 8prap and so on. A session with none is of the cube. */
function sideOf(scrambleType: string): Side | undefined {
  if (scrambleType.startsWith("15p")) return 4;
  return scrambleType.startsWith("8p") ? 3 : undefined;
}

function readEntry(data: unknown, name: string, number: number): Entry {
  const { success, output } = v.safeParse(entry, data);
  if (!success) {
    throw new ImportError(
      t("Solve {number} of the session “{name}” is not as csTimer writes it.", { number, name }),
    );
  }
  const [[penalty, ms], scramble, , start] = output;
  const timeMs = penalty === DNF ? null : Math.round(ms + penalty);
  return { timeMs, penalty: penalty > 0, scramble, startMs: start * 1000 };
}
