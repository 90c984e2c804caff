import { actionOf } from "../../../model/preferences/keyBindings";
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
  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (!inputs.controls.active || isField(event.target) || dialogIsOpen()) return;
    if (!useKey(event, inputs)) return;
    event.preventDefault();
    // Otherwise the next Space would press whichever button was clicked last.
    focusQuietly(grid);
  }
  document.addEventListener("keydown", onKey, { signal, capture: true });
}

function useKey(event: KeyboardEvent, { controls, cursor, numbers }: KeyInputs): boolean {
  const keys = preferences.keys.peek();
  const mode = preferences.keysMove.peek();
  // By name as well, for a number pad that acts as arrows.
  const action = actionOf(keys, event.code) ?? actionOf(keys, event.key);

  // A and D are directions and hexadecimal digits; Shift picks the digit.
  const digit = action && !event.shiftKey ? undefined : numbers.digitOf(event);
  if (digit) {
    if (!event.repeat) numbers.type(digit);
    return true;
  }
  if (numbers.typed.peek() !== "" && settleNumber(event.key, numbers)) return true;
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

function settleNumber(key: string, numbers: NumberEntry): boolean {
  if (key === "Enter" || key === " ") numbers.commit();
  else if (key === "Escape" || key === "Backspace") numbers.cancel();
  else return false;
  return true;
}
