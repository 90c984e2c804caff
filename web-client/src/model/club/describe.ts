import { formatTime } from "../../ui/format";
import type { Settings } from "../net/wire";
import type { Result } from "./api";

/** "4×4", or "4×4 relay". */
export function describeCourse(size: string, format: Settings["format"] = "single"): string {
  const sides = size.replace("x", "×");
  return format === "single" ? sides : `${sides} ${format}`;
}

/** A time, or why there is none. */
export function describeResult({ status, timeMs }: Pick<Result, "status" | "timeMs">): string {
  if (status === "finished" && timeMs !== undefined) return formatTime(timeMs);
  if (status === "racing") return "Playing";
  return status === "forfeit" ? "Gave up" : "Not finished";
}

/** Both dates are written like "2026-03-01". */
export function dayBefore(date: string): string {
  const day = new Date(date);
  day.setUTCDate(day.getUTCDate() - 1);
  return day.toISOString().slice(0, 10);
}

/** A club's date is its own, so it is not moved into the reader's zone. */
export function describeDay(date: string): string {
  const style = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(undefined, style);
}
