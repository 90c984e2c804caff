import { type ReadonlySignal, signal } from "@preact/signals";

/** A signal that changes every `periodMs`, for as long as anything reads it. */
export function ticker(periodMs: number): ReadonlySignal<number> {
  let timer: ReturnType<typeof setInterval>;
  const ticks = signal(0, {
    watched() {
      timer = setInterval(() => ticks.value++, periodMs);
    },
    unwatched: () => clearInterval(timer),
  });
  return ticks;
}
