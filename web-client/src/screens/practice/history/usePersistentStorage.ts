import { useEffect } from "preact/hooks";

let asked = false;

/**
 * Asks the browser, once, not to delete the history to make room. Firefox passes the question on
 * to the player, so it waits until there is something to keep and no solve to disturb.
 */
export function usePersistentStorage(now: boolean): void {
  useEffect(() => {
    if (!now || asked) return;
    asked = true;
    // There is no storage manager on plain HTTP, and a refusal changes nothing.
    navigator.storage?.persist?.().catch(() => undefined);
  }, [now]);
}
