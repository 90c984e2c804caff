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
    let byPointer = false;
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Tab") byPointer = false;
      const action = isFree(event, byPointer) && latest.current[nameOf(event)];
      if (!action) return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) action();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("pointerdown", () => (byPointer = true), { signal, capture: true });
    addEventListener("click", releaseClickedButton, { signal, capture: true });
    return () => listening.abort();
  }, []);
}

/** A slider or a menu keeps its keys only for someone who came to it by the keyboard. */
function isFree(event: KeyboardEvent, byPointer: boolean): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const focused = document.activeElement;
  if (focused?.closest("dialog")) return false;
  if (focused?.matches("select")) return byPointer;
  if (focused?.matches("[type=range], [type=radio]"))
    return byPointer || !event.key.startsWith("Arrow");
  if (focused?.matches("button, summary")) return event.key !== " ";
  return !focused?.matches("input, textarea");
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
