import { freeKeys, keyName } from "../../model/preferences/keyBindings";
import { preferences } from "../../model/preferences/preferences";

/** The names of those of a shortcut's keys that still reach it beside a playable board. Reactive. */
export function shortcutNames(...codes: string[]): string[] {
  const hasCursor = preferences.keysMove.value === "cursor";
  return freeKeys(preferences.keys.value, hasCursor, codes).map(keyName);
}
