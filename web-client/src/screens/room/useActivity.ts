import { useEffect, useReducer, useRef } from "preact/hooks";
import type { RoomState } from "../../model/net/roomState";
import { REVEAL_MS } from "../../parts/board/reveal";

export type Activity = "countdown" | "racing" | "watching" | "between";

const LINGER_MS = REVEAL_MS + 600;

function activityOf(state: RoomState): Activity {
  if (state.startsAt.value !== undefined) return "countdown";
  const race = state.race.value;
  if (!race || race.ending.value) return "between";
  return race.racer(state.you)?.outcome.value.status === "racing" ? "racing" : "watching";
}

/** What this visitor is doing. After a win it changes late, so that the picture can be seen. */
export function useActivity(state: RoomState): Activity {
  const wanted = activityOf(state);
  const race = state.race.value;
  const shown = useRef({ activity: wanted, race });
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const { activity } = shown.current;
  const solved =
    activity === "racing"
      ? race?.racer(state.you)?.outcome.value.status === "finished"
      : activity === "watching" && race?.winner.value !== undefined;
  const lingering =
    solved && race === shown.current.race && wanted !== activity && wanted !== "countdown";
  if (!lingering) shown.current = { activity: wanted, race };

  useEffect(() => {
    if (!lingering) return undefined;
    const timer = setTimeout(() => {
      shown.current = { activity: activityOf(state), race: state.race.peek() };
      redraw(undefined);
    }, LINGER_MS);
    return () => clearTimeout(timer);
  }, [lingering, state]);

  return shown.current.activity;
}
