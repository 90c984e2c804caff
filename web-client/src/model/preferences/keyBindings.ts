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

export function isKeyBindings(value: unknown): value is KeyBindings {
  const isPair = (codes: unknown) =>
    Array.isArray(codes) && codes.length === 2 && codes.every((code) => typeof code === "string");
  return isRecord(value) && KEY_ACTIONS.every((action) => isPair(value[action]));
}
