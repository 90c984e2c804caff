import { actionOf, keyName, unbind } from "../../model/preferences/keyBindings";
import { preferences, setPreference } from "../../model/preferences/preferences";
import { Button } from "../../ui/Button";
import { andList } from "../../ui/format";
import { t } from "../../ui/i18n";

const HEX_KEYS = ["KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF"];

/** With hexadecimal labels a letter can be both a tile and a direction. The player picks which. */
export function HexKeys() {
  const keys = preferences.keys.value;
  const taken = HEX_KEYS.filter((code) => actionOf(keys, code));
  if (preferences.labels.value !== "hex" || taken.length === 0) return null;
  const letters = andList(taken.map(keyName));
  return (
    <div class="preferences-hex">
      <p class="muted">
        {t("Your direction keys include {letters}, so typing those tiles needs Shift.", {
          letters,
        })}
      </p>
      <Button onClick={() => setPreference("keys", unbind(keys, taken))}>
        {t({ message: "Use for tiles", comment: "Frees the keys A to F for typing tiles" })}
      </Button>
    </div>
  );
}
