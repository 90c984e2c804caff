import { t } from "../../ui/i18n";
import { isRecord } from "../storage/stored";

export const KEY_ACTIONS = ["U", "L", "D", "R", "slide"] as const;

/** A direction, or sliding the run at the cursor. */
export type KeyAction = (typeof KEY_ACTIONS)[number];

/** Two physical keys (`KeyboardEvent.code`) for each action; "" is a free slot. */
export type KeyBindings = Readonly<Record<KeyAction, readonly [string, string]>>;

export const DEFAULT_KEYS: KeyBindings = {
  U: ["ArrowUp", "KeyW"],
  L: ["ArrowLeft", "KeyA"],
  D: ["ArrowDown", "KeyS"],
  R: ["ArrowRight", "KeyD"],
  slide: ["Space", "Enter"],
};

export function actionOf(keys: KeyBindings, code: string): KeyAction | undefined {
  return code === "" ? undefined : KEY_ACTIONS.find((action) => keys[action].includes(code));
}

/** Puts `code` in a slot, taking it from wherever it was, so that a key never has two jobs. */
export function rebind(
  keys: KeyBindings,
  action: KeyAction,
  slot: number,
  code: string,
): KeyBindings {
  const entries = KEY_ACTIONS.map((each) => [
    each,
    keys[each].map((old, at) => {
      if (each === action && at === slot) return code;
      return old === code ? "" : old;
    }),
  ]);
  return Object.fromEntries(entries);
}

/** Takes `codes` from wherever they are. */
export function unbind(keys: KeyBindings, codes: readonly string[]): KeyBindings {
  return codes.reduce((rest, code) => {
    const action = actionOf(rest, code);
    return action ? rebind(rest, action, rest[action].indexOf(code), "") : rest;
  }, keys);
}

/** "KeyW" is "W", and "ArrowUp" is "Arrow Up". */
export function keyName(code: string): string {
  return code.replace(/^(Key|Digit)/, "").replace(/([a-z])([A-Z\d])/g, "$1 $2");
}

const KEY_LABELS: Record<string, string> = {
  ArrowUp: t("Arrow Up"),
  ArrowLeft: t("Arrow Left"),
  ArrowDown: t("Arrow Down"),
  ArrowRight: t("Arrow Right"),
  Space: t({ message: "Space", comment: "The space bar" }),
};

/** The key's name in the player's language, where it has no name printed on it. */
export const keyLabel = (code: string) => KEY_LABELS[code] ?? keyName(code);

/** The name of the first key that does `action`, if any does. */
export function keyFor(keys: KeyBindings, action: KeyAction): string | undefined {
  return keys[action].map(keyLabel).find(Boolean);
}

/** Those of `codes` that the board leaves to the page. Sliding takes keys only with the cursor. */
export function freeKeys(keys: KeyBindings, hasCursor: boolean, codes: string[]): string[] {
  return codes.filter((code) => {
    const action = actionOf(keys, code);
    return !action || (action === "slide" && !hasCursor);
  });
}

export function isKeyBindings(value: unknown): value is KeyBindings {
  const isPair = (codes: unknown) =>
    Array.isArray(codes) && codes.length === 2 && codes.every((code) => typeof code === "string");
  return isRecord(value) && KEY_ACTIONS.every((action) => isPair(value[action]));
}
