import { isRecord } from "../storage/stored";
import { DEFAULT_KEYS, isKeyBindings } from "./keyBindings";

interface Field<T> {
  readonly initial: T;
  accepts(value: unknown): boolean;
}

/** The first option is the default. */
function oneOf<const T extends string>(initial: T, ...others: T[]): Field<T> {
  return { initial, accepts: (value) => [initial, ...others].some((option) => option === value) };
}

function flag(initial: boolean): Field<boolean> {
  return { initial, accepts: (value) => typeof value === "boolean" };
}

const FIELDS = {
  theme: oneOf("system", "light", "dark"),
  colours: oneOf("fringe", "split", "grids", "rows", "plain", "picture"),
  labels: oneOf("decimal", "hex"),
  animation: oneOf("system", "off", "fast", "normal", "slow"),
  muted: flag(false),
  showClock: flag(true),
  showMoves: flag(true),
  /** All of the experts' figures. Stored preferences know it by the first of them. */
  showTps: flag(false),
  mouse: oneOf("click", "hover"),
  touch: oneOf("swipe", "press"),
  keysMove: oneOf("tile", "gap", "cursor"),
  keys: { initial: DEFAULT_KEYS, accepts: isKeyBindings },
};

export type Preferences = {
  readonly [Key in keyof typeof FIELDS]: (typeof FIELDS)[Key]["initial"];
};

/** Keeps each saved choice that makes sense, so that one bad entry does not cost the rest. */
export function revivePreferences(data: unknown): Preferences {
  const saved = isRecord(data) ? data : {};
  const entries = Object.entries(FIELDS).map(([key, field]) => [
    key,
    field.accepts(saved[key]) ? saved[key] : field.initial,
  ]);
  return Object.fromEntries(entries);
}

export const DEFAULT_PREFERENCES = revivePreferences({});
