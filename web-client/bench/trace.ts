import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds, as is `tdur`, the CPU time of its thread. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { type?: string } };
}

const SCRIPT = new Set([
  "EventDispatch",
  "FunctionCall",
  "RunMicrotasks",
  "FireAnimationFrame",
  "TimerFire",
]);

/** CPU time on a page's main thread, in milliseconds. */
export interface Cost {
  script: number;
  /** Script, style, layout, paint and all else. */
  mainThread: number;
  /** Of each key press, from its event to the end of what it set off. */
  keys: number[];
}

/** Traces the browser during `work`, which must press a key in `page`. */
export async function costOf(
  browser: Browser,
  page: Page,
  work: () => Promise<void>,
): Promise<Cost> {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
  await browser.startTracing(page, { categories });
  await work();
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const keys = all.filter(
    ({ name, args }) => name === "EventDispatch" && args?.data?.type === "keydown",
  );
  const events = all
    .filter(({ pid, tid }) => pid === keys[0]?.pid && tid === keys[0].tid)
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  return {
    script: outermostTime(events.filter(({ name }) => SCRIPT.has(name))),
    mainThread: outermostTime(events.filter(({ name }) => name === "RunTask")),
    keys: keys.map(({ tdur = 0 }) => tdur / 1000),
  };
}

/** Events nest, so only those that begin after the last has ended are counted. */
function outermostTime(events: readonly TraceEvent[]): number {
  let end = 0;
  let total = 0;
  for (const { ts, dur = 0, tdur = 0 } of events) {
    if (ts < end) continue;
    end = ts + dur;
    total += tdur;
  }
  return total / 1000;
}
