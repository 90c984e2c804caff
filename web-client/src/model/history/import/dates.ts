import { parse, parseISO } from "date-fns";
import { t } from "../../../ui/i18n";
import { plain } from "../../puzzle/text";
import { AmbiguousDates, type DateOrder } from "./imported";
import type { Row } from "./table";

const PLAIN_DAYS = [
  "y-M-d",
  "y/M/d",
  "y.M.d",
  "y年M月d日",
  "d.M.y",
  "d MMMM y",
  "d-MMM-y",
  "MMMM d y",
];
const DAYS = {
  dayFirst: ["d/M/y", "d-M-y", ...PLAIN_DAYS],
  monthFirst: ["M/d/y", "M-d-y", ...PLAIN_DAYS],
};
const TIMES = [" H:m:s", " H:m", " H:m:s.SSS", " H.m.s", " H.m", " h:m:s a", " h:m a", ""];

/** Later timestamps have longer years, and would not sort as text. */
export const LATEST_MS = Date.UTC(9999, 0);

/** Day 0 of a spreadsheet's serial numbers. */
const SERIAL_EPOCH = [1899, 11, 30] as const;
const SECONDS_A_DAY = 86_400;

/**
 * The moments in a column, in milliseconds, however a spreadsheet has spelled them. `zone` is that
 * of the ones that name none. All rows have day and month in one order, so one 13th settles it.
 */
export function readDates(
  rows: readonly Row[],
  column: string,
  zone: "utc" | "local",
  order?: DateOrder,
): number[] {
  const texts = rows.map((row) => plain(row.cell(column)));
  const dayFirst = readWhilePossible(texts, "dayFirst", zone);
  const monthFirst = readWhilePossible(texts, "monthFirst", zone);
  const further = monthFirst.length > dayFirst.length ? monthFirst : dayFirst;
  const bad = rows[further.length];
  if (bad) throw bad.fault(column, t("It should be a date and time, such as 2027-01-08 19:30:00."));
  if (dayFirst.length !== monthFirst.length) return further;
  if (order) return { dayFirst, monthFirst }[order];

  const differing = dayFirst.findIndex((ms, index) => ms !== monthFirst[index]);
  const example = texts[differing];
  if (!example) return dayFirst;
  const asWritten = (order: DateOrder) => new Date(readerOf(order, "local")(example));
  throw new AmbiguousDates(example, {
    dayFirst: asWritten("dayFirst"),
    monthFirst: asWritten("monthFirst"),
  });
}

function readWhilePossible(texts: string[], order: DateOrder, zone: "utc" | "local"): number[] {
  const read = readerOf(order, zone);
  const moments: number[] = [];
  for (const text of texts) {
    const ms = read(text);
    if (Number.isNaN(ms)) break;
    moments.push(ms);
  }
  return moments;
}

function readerOf(order: DateOrder, zone: "utc" | "local"): (text: string) => number {
  const days = DAYS[order].flatMap((day) => (day.endsWith("y") ? [`${day}y`, day] : day));
  const formats = days.flatMap((day) => TIMES.map((time) => day + time));
  const [zoneText, zoneFormat] = zone === "utc" ? [" Z", " X"] : ["", ""];
  const now = new Date();
  // Trying every format is slow, and a column seldom has two.
  let usual = formats.slice(0, 1);

  return (text) => {
    if (/^\d{4}-.*:.*(Z|[+-][\d:]+)$/.test(text)) return parseISO(text).getTime();
    if (/^\d{5}([.,]\d+)?$/.test(text)) return fromSerial(Number(text.replace(",", ".")), zone);
    const spaced = text.replace(/(?<=\d)T(?=\d)|[,\s]+/g, " ") + zoneText;
    for (const format of [...usual, ...formats]) {
      const ms = parse(spaced, format + zoneFormat, now).getTime();
      // "y" also reads the 8 of "8/1/27", as a year long past.
      if (!(ms >= 0 && ms < LATEST_MS)) continue;
      usual = [format];
      return ms;
    }
    return Number.NaN;
  };
}

function fromSerial(days: number, zone: "utc" | "local"): number {
  const parts = [...SERIAL_EPOCH, 0, 0, Math.round(days * SECONDS_A_DAY)] as const;
  return zone === "utc" ? Date.UTC(...parts) : new Date(...parts).getTime();
}

/** Timestamps a millisecond apart where `moments` are equal, so that sorting keeps their order. */
export function timestampsOf(moments: readonly number[]): string[] {
  const seen = new Map<number, number>();
  return moments.map((ms) => {
    const earlier = seen.get(ms) ?? 0;
    seen.set(ms, earlier + 1);
    return new Date(ms + earlier).toISOString();
  });
}
