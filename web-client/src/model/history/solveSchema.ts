import * as v from "valibot";
import { commaList } from "../../ui/format";
import { SETTING_RANGES } from "../net/wire";
import { MAX_SIDE, MIN_SIDE } from "../puzzle/board";
import type { Solve } from "./solve";

// Each message ends the sentence "… should be".

function whole(min: number, max = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `${min} up` : `${min} to ${max}`;
  const message = `a whole number from ${range}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

function text(longest: number) {
  const message = `text of 1 to ${longest} characters`;
  return v.pipe(v.string(message), v.nonEmpty(message), v.maxLength(longest, message));
}

function oneOf<const Word extends string>(...words: Word[]) {
  return v.picklist(words, `one of ${commaList(words)}`);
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

const MOMENT = "a date and time with its zone, such as 2027-01-08T19:30:00Z";
const moment = v.pipe(
  v.string(MOMENT),
  v.isoTimestamp(MOMENT),
  v.check((at) => !Number.isNaN(Date.parse(at)), MOMENT),
  v.transform((at) => new Date(at).toISOString()),
);

const flag = v.boolean("true or false");

const result = {
  id: text(200),
  at: moment,
  width: whole(MIN_SIDE, MAX_SIDE),
  height: whole(MIN_SIDE, MAX_SIDE),
  format: oneOf("single", "marathon", "relay"),
  boards: whole(1, SETTING_RANGES.count.max),
  goal: optional(oneOf("moves")),
  blind: optional(
    v.pipe(
      flag,
      v.transform((blind) => blind || undefined),
    ),
  ),
  timeMs: v.nullable(whole(0)),
  steps: whole(0),
};

const practice = v.object({
  ...result,
  kind: v.literal("practice"),
  deal: oneOf("random", "walk", "classic", "custom"),
  depth: optional(whole(SETTING_RANGES.depth.min, SETTING_RANGES.depth.max)),
  board: optional(text(2000)),
  seed: text(2000),
  slides: whole(0),
  hinted: flag,
  retried: flag,
});

const race = v.object({
  ...result,
  kind: v.literal("race"),
  race: text(100),
  place: optional(whole(1)),
  racers: whole(1),
});

export const solveSchema: v.GenericSchema<unknown, Solve> = v.pipe(
  v.variant("kind", [practice, race], "practice or race"),
  v.check(
    (solve) => solve.kind === "race" || solve.deal !== "walk" || solve.depth !== undefined,
    "given the depth of its walk",
  ),
);
