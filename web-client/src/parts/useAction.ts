import { useState } from "preact/hooks";
import { messageOf } from "../model/net/http";

/** Runs one request at a time for a form, and keeps the reason why the last one failed. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function run(action: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    await action().catch((failure) => setError(messageOf(failure)));
    setBusy(false);
  }
  return { run, busy, error };
}
