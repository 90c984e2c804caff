import { useSignal } from "@preact/signals";
import {
  DEFAULT_KEYS,
  KEY_ACTIONS,
  type KeyAction,
  keyLabel,
  rebind,
} from "../../model/preferences/keyBindings";
import { preferences, setPreference } from "../../model/preferences/preferences";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";

const ACTION_NAMES = {
  U: t("Up"),
  L: t({ message: "Left", comment: "A direction" }),
  D: t("Down"),
  R: t({ message: "Right", comment: "A direction" }),
  slide: t({ message: "Slide at cursor", comment: "A key’s action" }),
};

/** These keep their usual jobs, or never reach the board alone. */
const UNBINDABLE = /^(Tab|Shift|Control|Alt|Meta|CapsLock|F\d|Unidentified|$)/;

export function KeysField() {
  return (
    <div class="preferences-keys">
      {KEY_ACTIONS.map((action) => (
        <div key={action}>
          {ACTION_NAMES[action]}
          <KeySlot action={action} slot={0} />
          <KeySlot action={action} slot={1} />
        </div>
      ))}
      <p class="muted">
        {t("Keys go by their place, and are named as on a US keyboard. Backspace empties a slot.")}
      </p>
      <Button onClick={() => setPreference("keys", DEFAULT_KEYS)}>{t("Reset keys")}</Button>
    </div>
  );
}

function KeySlot({ action, slot }: { action: KeyAction; slot: 0 | 1 }) {
  const listening = useSignal(false);
  const keys = preferences.keys.value;
  const text = listening.value
    ? t("Press a key")
    : keyLabel(keys[action][slot]) || t({ message: "None", context: "no key" });

  function onKeyDown(event: KeyboardEvent) {
    if (!listening.value || event.repeat || UNBINDABLE.test(event.code)) return;
    // Or Escape would close the dialog, and Enter would press this button again.
    event.preventDefault();
    event.stopPropagation();
    listening.value = false;
    if (event.code === "Escape") return;
    setPreference("keys", rebind(keys, action, slot, event.code === "Backspace" ? "" : event.code));
  }

  return (
    <Button
      aria-label={t(
        { message: "{action}, key {slot}: {key}", comment: "Such as: Up, key 2: W" },
        { action: ACTION_NAMES[action], slot: slot + 1, key: text },
      )}
      aria-pressed={listening.value}
      onClick={(event) => {
        // Safari gives a clicked button no focus, and so no keys.
        event.currentTarget.focus();
        listening.value = !listening.value;
      }}
      onKeyDown={onKeyDown}
      onBlur={() => (listening.value = false)}
    >
      {text}
    </Button>
  );
}
