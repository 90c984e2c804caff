import { dateFormat, formatTime } from "../../ui/format";
import { isolate, t } from "../../ui/i18n";
import { translateName } from "../net/givenNames";
import type { Settings } from "../net/wire";
import type { Result } from "./api";

/** "4×4", or "4×4 relay". */
export function describeCourse(size: string, format: Settings["format"] = "single"): string {
  const sides = size.replace("x", "×");
  if (format === "single") return isolate(sides);
  return format === "relay"
    ? t({ message: "{size} relay", comment: "Such as 4×4 relay" }, { size: sides })
    : t({ message: "{size} marathon", comment: "Such as 4×4 marathon" }, { size: sides });
}

/** A time, or why there is none. */
export function describeResult({ status, timeMs }: Pick<Result, "status" | "timeMs">): string {
  if (status === "finished" && timeMs !== undefined) return formatTime(timeMs);
  if (status === "racing")
    return t({ message: "Playing", comment: "In place of a time: still solving" });
  return status === "forfeit"
    ? t({ message: "Gave up", comment: "In place of a time" })
    : t({ message: "Not finished", comment: "In place of a time" });
}

export function describeWin(winner: Result): string {
  const name = translateName(winner.name, !winner.person);
  return t("{name} won in {time}", { name, time: describeResult(winner) });
}

export const describeStreak = (days: number) =>
  t(
    {
      message: "{days, plural, one {#-day streak} other {#-day streak}}",
      comment: "Days in a row on which a member played the daily board",
    },
    { days },
  );

export const countMembers = (count: number) =>
  t("{count, plural, one {# member} other {# members}}", { count });

export const countRaces = (count: number) =>
  t("{count, plural, one {# race} other {# races}}", { count });

/** Both dates are written like "2026-03-01". */
export function dayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

/** A club's date is its own, so it is not moved into the reader's zone. */
export function describeDay(date: string): string {
  const style = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return dateFormat(style).format(new Date(date));
}
