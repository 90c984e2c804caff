import * as v from "valibot";
import { commaList } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { SETTING_RANGES } from "../../net/wire";
import { MAX_SIDE, MIN_SIDE } from "../../puzzle/board";
import { isRecord } from "../../storage/stored";
import type { Solve } from "../solve";
import { faultIn, ImportError } from "./imported";

function whole(min: number, max = Number.MAX_SAFE_INTEGER) {
  const message = () =>
    max === Number.MAX_SAFE_INTEGER
      ? t("It should be a whole number from {min} up.", { min })
      : t("It should be a whole number from {min, number} to {max, number}.", { min, max });
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function text(longest: number) {
  const message = () =>
    t("It should be text of 1 to {longest, plural, one {# character} other {# characters}}.", {
      longest,
    });
  return v.pipe(v.string(message), v.nonEmpty(message), v.maxLength(longest, message));
}

function shouldBeOneOf(words: string[]): string {
  const choices = commaList(words);
  return t("It should be one of {choices}.", { choices });
}

function oneOf<const Word extends string>(...words: Word[]) {
  return v.picklist(words, () => shouldBeOneOf(words));
}

/** Tools that rewrite JSON often put null where a field was absent. */
function optional<Value>(schema: v.GenericSchema<unknown, Value>) {
  return v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  );
}

const shouldBeMoment = () =>
  t("It should be a date and time with its zone, such as 2027-01-08T19:30:00Z.");
const moment = v.pipe(
  v.string(shouldBeMoment),
  v.isoTimestamp(shouldBeMoment),
  v.check((at) => !Number.isNaN(Date.parse(at)), shouldBeMoment),
  v.transform((at) => new Date(at).toISOString()),
);

const flag = v.boolean(() => shouldBeOneOf(["true", "false"]));

/** A flag that is kept only when it is true. */
const mark = optional(
  v.pipe(
    flag,
    v.transform((set) => set || undefined),
  ),
);

const result = {
  id: text(200),
  at: moment,
  width: whole(MIN_SIDE, MAX_SIDE),
  height: whole(MIN_SIDE, MAX_SIDE),
  format: oneOf("single", "marathon", "relay"),
  boards: whole(1, SETTING_RANGES.count.max),
  goal: optional(oneOf("moves")),
  blind: mark,
  timeMs: v.nullable(whole(0)),
  steps: v.nullable(whole(0)),
};

const practice = v.object({
  ...result,
  kind: v.literal("practice"),
  deal: oneOf("random", "walk", "classic", "custom"),
  depth: optional(whole(SETTING_RANGES.depth.min, SETTING_RANGES.depth.max)),
  board: optional(text(2000)),
  seed: v.nullable(text(2000)),
  slides: v.nullable(whole(0)),
  hinted: flag,
  retried: flag,
  penalty: mark,
});

const race = v.object({
  ...result,
  kind: v.literal("race"),
  race: v.nullable(text(100)),
  place: optional(whole(1)),
  racers: whole(1),
});

const schema: v.GenericSchema<unknown, Solve> = v.variant("kind", [practice, race], () =>
  shouldBeOneOf(["practice", "race"]),
);

/** Checks every field. A refusal calls the solve `entry`, such as "Solve 7". */
export function readSolve(data: unknown, entry: string): Solve {
  if (!isRecord(data))
    throw new ImportError(
      t(
        {
          message: "{entry} should be a set of fields in braces.",
          comment: "{entry} is “Solve 7” or “Row 7”",
        },
        { entry },
      ),
    );
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) {
    const [issue] = issues;
    throw faultIn(entry, v.getDotPath(issue) ?? "", issue.input ?? undefined, issue.message);
  }
  if (output.kind === "practice" && output.deal === "walk" && output.depth === undefined) {
    throw faultIn(entry, "depth", undefined, "");
  }
  return output;
}
