import { isolate, locale, t } from "./i18n";

type Decimals = 0 | 1 | 2;

const pad = (value: number, width: number) => String(value).padStart(width, "0");

const tenths = new Intl.NumberFormat(locale, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  useGrouping: false,
});

const DECIMAL_SIGN = tenths.format(0).charAt(1);

/** A stopwatch's face: "0:18.4", "1:02:03.4". Like a stopwatch, it never rounds up. */
export function formatClock(ms: number, decimals: Decimals = 1): string {
  const whole = Math.max(0, Math.floor(ms));
  const seconds = Math.floor(whole / 1000);
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60, 2)}`;
  const fraction = decimals ? DECIMAL_SIGN + pad(whole % 1000, 3).slice(0, decimals) : "";
  return `${lead}:${pad(seconds % 60, 2)}${fraction}`;
}

/** A result, the same on every screen: "27.15 s", or "1:05.30" from a minute on. */
export function formatTime(ms: number): string {
  const clock = formatClock(ms, 2);
  if (ms >= 60_000) return clock;
  const seconds = clock.replace(/^0:0?/, "");
  return t({ message: "{seconds} s", comment: "A time in seconds, such as 27.15 s" }, { seconds });
}

/** Steps a second: "3.3". */
export function formatRate(steps: number, ms: number): string {
  return tenths.format(ms > 0 ? (steps * 1000) / ms : 0);
}

export const formatTenths = tenths.format;

/** "1,204". */
export const formatNumber = new Intl.NumberFormat(locale).format;

export const ordinal = (place: number) =>
  t(
    {
      message: "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}",
      comment: "A place in a race. It stands alone, and fills {place} in other messages.",
    },
    { place },
  );

export const formatMoves = (count: number) =>
  t("{count, plural, one {# move} other {# moves}}", { count });

// Our English is British, with no comma before "and".
const listLocale = locale.startsWith("en") ? "en-GB" : locale;

const listOf = (options: Intl.ListFormatOptions) => (items: readonly string[]) =>
  new Intl.ListFormat(listLocale, options).format(items.map(isolate));

const COMMA = t(
  { message: "{a}, {b}", comment: "Joins a list that has no “and”: 3×3, blind" },
  { a: "", b: "" },
);

/** "7, 8, 9". `Intl` has no such list: in German or Arabic, each of its styles says "and". */
export const commaList = (items: readonly string[]) => items.map(isolate).join(COMMA);

/** "Ann, Ben and Cy". */
export const andList = listOf({ type: "conjunction" });

/** "Ann, Ben or Cy". */
export const orList = listOf({ type: "disjunction" });

/** "4×4 board · 2:00 limit". Absent facts are left out. */
export const joinFacts = (facts: readonly (string | false | 0 | undefined)[]) =>
  facts.flatMap((fact) => (fact ? isolate(fact) : [])).join(" · ");

export function dateFormat(style: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  // Some builds of Chromium lack Sinhala's months, and would call December "M12".
  const month = new Date(0).toLocaleDateString(locale, { month: "long" });
  return new Intl.DateTimeFormat(/^M\d/.test(month) ? "en-GB" : locale, style);
}

/** An ISO timestamp in the reader's own zone. */
export function formatDate(timestamp: string): string {
  dates ??= dateFormat({ dateStyle: "medium", timeStyle: "short" });
  return dates.format(new Date(timestamp));
}

let dates: Intl.DateTimeFormat | undefined;
