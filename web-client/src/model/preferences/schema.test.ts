import { expect, test } from "vitest";
import { actionOf, DEFAULT_KEYS, rebind } from "./keyBindings";
import { DEFAULT_PREFERENCES, revivePreferences } from "./schema";

test("every choice that version 1 saved is still understood", () => {
  const saved = {
    theme: "dark",
    colours: "split",
    labels: "hex",
    animation: "fast",
    muted: true,
    showClock: false,
    showMoves: false,
    showTps: false,
    mouse: "hover",
    touch: "press",
    keysMove: "gap",
    keys: { U: ["KeyI", ""], L: ["KeyJ", ""], D: ["KeyK", ""], R: ["KeyL", ""], slide: ["", ""] },
  };
  expect(revivePreferences(saved)).toMatchObject(saved);
});

test("a bad choice falls back alone", () => {
  const saved = { theme: "sepia", labels: "hex", muted: "yes", keys: { U: "KeyI" }, extra: 1 };
  expect(revivePreferences(saved)).toEqual({ ...DEFAULT_PREFERENCES, labels: "hex" });
});

test("rebinding a key takes it from its old job", () => {
  const keys = rebind(DEFAULT_KEYS, "U", 1, "KeyA");
  expect(["KeyA", "KeyW", "ArrowLeft", ""].map((code) => actionOf(keys, code))).toEqual([
    "U",
    undefined,
    "L",
    undefined,
  ]);
});
