import { expect, it } from "vitest";
import { DEFAULT_KEYS, freeKeys, keyFor, rebind, unbind } from "./keyBindings";

it("leaves the page only the keys that the board does not take", () => {
  const keys = rebind(DEFAULT_KEYS, "U", 1, "KeyR");
  expect(freeKeys(keys, false, ["KeyR", "Space", "KeyN"])).toEqual(["Space", "KeyN"]);
  expect(freeKeys(keys, true, ["KeyR", "Space", "KeyN"])).toEqual(["KeyN"]);
});

it("names the first key that is left to an action", () => {
  expect(keyFor(DEFAULT_KEYS, "L")).toBe("Arrow Left");
  expect(keyFor(unbind(DEFAULT_KEYS, ["ArrowLeft"]), "L")).toBe("A");
  expect(keyFor(unbind(DEFAULT_KEYS, ["ArrowLeft", "KeyA"]), "L")).toBeUndefined();
});
