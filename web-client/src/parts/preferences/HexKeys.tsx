import { actionOf, keyName, unbind } from "../../model/preferences/keyBindings";
import { preferences, setPreference } from "../../model/preferences/preferences";
import { Button } from "../../ui/Button";

const HEX_KEYS = ["KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF"];

/** With hexadecimal labels a letter can be both a tile and a direction. The player picks which. */
export function HexKeys() {
  const keys = preferences.keys.value;
  const taken = HEX_KEYS.filter((code) => actionOf(keys, code));
  if (preferences.labels.value !== "hex" || taken.length === 0) return null;
  const letters = new Intl.ListFormat("en").format(taken.map(keyName));
  return (
    <div class="preferences-hex">
      <p class="muted">Your direction keys include {letters}, so typing those tiles needs Shift.</p>
      <Button onClick={() => setPreference("keys", unbind(keys, taken))}>Use for tiles</Button>
    </div>
  );
}
