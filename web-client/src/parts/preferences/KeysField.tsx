import { useSignal } from "@preact/signals";
import {
  DEFAULT_KEYS,
  KEY_ACTIONS,
  type KeyAction,
  keyName,
  rebind,
} from "../../model/preferences/keyBindings";
import { preferences, setPreference } from "../../model/preferences/preferences";
import { Button } from "../../ui/Button";

const ACTION_NAMES = { U: "Up", L: "Left", D: "Down", R: "Right", slide: "Slide at cursor" };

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
        Keys go by their place, and are named as on a US keyboard. Backspace empties a slot.
      </p>
      <Button onClick={() => setPreference("keys", DEFAULT_KEYS)}>Reset keys</Button>
    </div>
  );
}

function KeySlot({ action, slot }: { action: KeyAction; slot: 0 | 1 }) {
  const listening = useSignal(false);
  const keys = preferences.keys.value;
  const text = listening.value ? "Press a key" : keyName(keys[action][slot]) || "None";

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
      aria-label={`${ACTION_NAMES[action]}, key ${slot + 1}: ${text}`}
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
