import type { Settings } from "./net/wire";
import { MAX_SIDE, MIN_SIDE } from "./puzzle/board";

export type NumberSetting = {
  [Key in keyof Settings]-?: Settings[Key] extends number ? Key : never;
}[keyof Settings];

/** What the server accepts for each number. Practice and the history keep to the same ranges. */
export const RANGES: Record<NumberSetting, { readonly min: number; readonly max: number }> = {
  width: { min: MIN_SIDE, max: MAX_SIDE },
  height: { min: MIN_SIDE, max: MAX_SIDE },
  count: { min: 2, max: 50 },
  depth: { min: 1, max: 10_000 },
  winsNeeded: { min: 1, max: 10 },
  maxPlayers: { min: 1, max: 100 },
  countdownSeconds: { min: 0, max: 10 },
  timeLimitSeconds: { min: 0, max: 7_200 },
  graceSeconds: { min: 0, max: 3_600 },
};

export const DEFAULTS = { count: 3, depth: 20 };
