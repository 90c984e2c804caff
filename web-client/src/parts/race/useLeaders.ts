import { useRef } from "preact/hooks";
import type { Racer } from "../../model/net/racer";
import type { Row } from "../../model/room/standings";

const STEADY_MS = 3_000;

/** The leading `count` racers. They are picked every few seconds, or a close race would flicker. */
export function useLeaders(rows: readonly Row[], count: number): Row[] {
  const picked = useRef({ racers: new Set<Racer>(), at: 0 });
  const leaders = rows.slice(0, count);
  const { racers, at } = picked.current;
  const settled = leaders.every(({ status }) => status !== "racing");
  if (settled || racers.size !== leaders.length || performance.now() - at > STEADY_MS) {
    picked.current = { racers: new Set(leaders.map(({ racer }) => racer)), at: performance.now() };
  }
  return rows.filter(({ racer }) => picked.current.racers.has(racer));
}
