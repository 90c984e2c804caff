import { useRef, useState } from "preact/hooks";
import { messageOf } from "../model/net/http";

/** Runs one request at a time for a form, and keeps the reason why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  // State changes only with the next render, and a second call can come sooner.
  const running = useRef(false);
  const [error, setError] = useState<string>();

  async function run(action: () => Promise<void>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(undefined);
    await action().catch((failure) => setError(messageOf(failure)));
    running.current = false;
    setBusy(false);
  }
  return { run, busy, error };
}
