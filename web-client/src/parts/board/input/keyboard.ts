import { actionOf, type KeyAction } from "../../../model/preferences/keyBindings";
import { preferences } from "../../../model/preferences/preferences";
import { pressArrow } from "./arrows";
import type { Controls } from "./controls";
import type { Cursor } from "./cursor";
import { dialogIsOpen, focusQuietly, isButton, isField } from "./focus";
import type { NumberEntry } from "./numbers";

export interface KeyInputs {
  readonly controls: Controls;
  readonly cursor: Cursor;
  readonly numbers: NumberEntry;
}

/** Hears keys anywhere on the page, before its other shortcuts, and prevents those it uses. */
export function listenForKeys(grid: HTMLElement, inputs: KeyInputs, signal: AbortSignal): void {
  let lastWasDigit = false;
  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // People end a number with Space even when it has moved already. That must not deal anew.
    const afterNumber = lastWasDigit || inputs.numbers.typed.peek() !== "";
    const endsNumber = afterNumber && (event.key === " " || event.key === "Enter");
    lastWasDigit = false;
    if (!inputs.controls.active || isField(event.target) || dialogIsOpen()) return;
    const digit = digitOf(event, inputs.numbers);
    lastWasDigit = digit !== undefined;
    if (digit) {
      if (!event.repeat) inputs.numbers.type(digit);
    } else if (endsNumber) inputs.numbers.commit();
    else if (!useKey(event, inputs)) return;
    event.preventDefault();
    // Otherwise the next Space would press whichever button was clicked last.
    focusQuietly(grid);
  }
  document.addEventListener("keydown", onKey, { signal, capture: true });
}

function boundAction({ code, key }: KeyboardEvent): KeyAction | undefined {
  const keys = preferences.keys.peek();
  // By name as well, for a number pad that acts as arrows.
  return actionOf(keys, code) ?? actionOf(keys, key);
}

/** A key that is a direction too, as A and D can be, is a digit with Shift or after another digit. */
function digitOf(event: KeyboardEvent, numbers: NumberEntry): string | undefined {
  const typing = event.shiftKey || numbers.typed.peek() !== "";
  return boundAction(event) && !typing ? undefined : numbers.digitOf(event);
}

function useKey(event: KeyboardEvent, { controls, cursor, numbers }: KeyInputs): boolean {
  const mode = preferences.keysMove.peek();
  const action = boundAction(event);
  if (numbers.typed.peek() !== "" && (event.key === "Escape" || event.key === "Backspace")) {
    numbers.cancel();
    return true;
  }
  if (!action) return false;
  numbers.commit();

  if (action !== "slide") {
    if (mode === "cursor") cursor.move(action, controls.board);
    else pressArrow(controls, action, mode, event.repeat);
    return true;
  }
  if (mode !== "cursor" || isButton(event.target)) return false;
  if (!event.repeat) controls.slide(cursor.cellOn(controls.board));
  return true;
}
