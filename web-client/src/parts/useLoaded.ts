import { useEffect, useState } from "preact/hooks";

export interface Loaded<Data> {
  /** The latest answer. It stays while the next is on its way, and if that one fails. */
  readonly data?: Data;
  /** Why the latest request failed, if it did. */
  readonly failure?: unknown;
  reload(): void;
}

/** Calls `load` again when one of `inputs` changes, and every `everyMs` while the page is seen. */
export function useLoaded<Data>(
  load: () => Promise<Data>,
  inputs: readonly unknown[] = [],
  everyMs?: number,
): Loaded<Data> {
  const [outcome, setOutcome] = useState<Omit<Loaded<Data>, "reload">>({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((count) => count + 1);

  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const reloadIfSeen = () => document.hidden || reload();
    const settle = (next: Omit<Loaded<Data>, "reload">) => {
      if (signal.aborted) return;
      setOutcome(({ data }) => ({ data, ...next }));
      if (everyMs) timer = setTimeout(reloadIfSeen, everyMs);
    };
    load().then(
      (data) => settle({ data }),
      (failure) => settle({ failure }),
    );
    addEventListener("online", reload, { signal });
    if (everyMs) document.addEventListener("visibilitychange", reloadIfSeen, { signal });
    return () => {
      ended.abort();
      clearTimeout(timer);
    };
  }, [round, everyMs, ...inputs]);

  return { ...outcome, reload };
}
