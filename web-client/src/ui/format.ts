type Decimals = 0 | 1 | 2 | 3;

const pad = (value: number, width: number) => String(value).padStart(width, "0");

/** A stopwatch's face: "0:18.4", "1:02:03.4". Like a stopwatch, it never rounds up. */
export function formatClock(ms: number, decimals: Decimals = 1): string {
  const whole = Math.max(0, Math.floor(ms));
  const seconds = Math.floor(whole / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60, 2)}`;
  const fraction = decimals ? `.${pad(whole % 1000, 3).slice(0, decimals)}` : "";
  return `${lead}:${pad(seconds % 60, 2)}${fraction}`;
}

/** A result: "27.1 s", or "1:05.3" from a minute on. */
export function formatTime(ms: number, decimals: Decimals = 1): string {
  const clock = formatClock(ms, decimals);
  return ms < 60_000 ? `${clock.replace(/^0:0?/, "")} s` : clock;
}

/** Steps a second: "3.3". */
export function formatRate(steps: number, ms: number): string {
  return (ms > 0 ? (steps * 1000) / ms : 0).toFixed(1);
}

export function ordinal(place: number): string {
  const teen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(!teen && ["th", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/** "1 move", "1,204 moves". */
export function plural(count: number, noun: string): string {
  return `${grouped.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}

const grouped = new Intl.NumberFormat("en");

/** An ISO timestamp in the reader's own zone and style. */
export function formatDate(timestamp: string): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(new Date(timestamp));
}

let dates: Intl.DateTimeFormat | undefined;
