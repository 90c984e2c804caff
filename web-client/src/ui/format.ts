type Decimals = 0 | 1 | 2;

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

/** A result, the same on every screen: "27.15 s", or "1:05.30" from a minute on. */
export function formatTime(ms: number): string {
  const clock = formatClock(ms, 2);
  return ms < 60_000 ? `${clock.replace(/^0:0?/, "")} s` : clock;
}

const tenths = new Intl.NumberFormat("en", {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  useGrouping: false,
});

/** Steps a second: "3.3". */
export function formatRate(steps: number, ms: number): string {
  return tenths.format(ms > 0 ? (steps * 1000) / ms : 0);
}

export const formatTenths = tenths.format;

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number) => `${place}${SUFFIXES[ordinals.select(place)] ?? "th"}`;

const cardinals = new Intl.PluralRules("en");
const grouped = new Intl.NumberFormat("en");

export const isSingular = (count: number) => cardinals.select(count) === "one";

/** "1 move", "1,204 moves". */
export function plural(count: number, noun: string): string {
  return `${grouped.format(count)} ${noun}${isSingular(count) ? "" : "s"}`;
}

const commas = new Intl.ListFormat("en", { type: "unit", style: "short" });

/** "7, 8, 9". */
export const commaList = (items: readonly string[]) => commas.format(items);

/** "4×4 board · 2:00 limit". Absent facts are left out. */
export const joinFacts = (facts: readonly (string | false | 0 | undefined)[]) =>
  facts.filter(Boolean).join(" · ");

/** An ISO timestamp in the reader's own zone and style. */
export function formatDate(timestamp: string): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(new Date(timestamp));
}

let dates: Intl.DateTimeFormat | undefined;
