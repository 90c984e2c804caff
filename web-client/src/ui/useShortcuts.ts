import { useEffect, useRef } from "preact/hooks";

/** Actions by `KeyboardEvent.key`, letters in lower case. */
type Shortcuts = Partial<Record<string, () => void>>;

/** Page-wide keys, which give way to the board, to dialogs and to the control that has the focus. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = (event: KeyboardEvent) => {
      const action = isFree(event) && latest.current[nameOf(event)];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("click", releaseClickedButton, { signal, capture: true });
    return () => listening.abort();
  }, []);
}

function isFree(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const focused = document.activeElement;
  if (focused?.matches("input[type=range]")) return event.key === " ";
  if (focused?.matches("button, summary")) return event.key !== " " && !focused.closest("dialog");
  return !focused?.closest("input, textarea, select, dialog");
}

/** On a Cyrillic or Greek layout, a letter is known by its place on the keyboard. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return (key > "~" ? code.replace("Key", "") : key).toLowerCase();
}

/** A clicked button would keep the focus, and the next Space would press it again. */
function releaseClickedButton({ detail, target }: MouseEvent): void {
  const byPointer = detail > 0;
  if (byPointer && target instanceof Element && !target.closest("dialog")) {
    target.closest("button")?.blur();
  }
}
