import { useEffect, useReducer, useRef } from "preact/hooks";
import type { RoomState } from "../../model/net/roomState";
import { REVEAL_MS } from "../../parts/board/reveal";

export type Scene = "countdown" | "racing" | "watching" | "between";

const LINGER_MS = REVEAL_MS + 600;

function sceneOf(state: RoomState): Scene {
  if (state.startsAt.value !== undefined) return "countdown";
  const race = state.race.value;
  if (!race || race.ending.value) return "between";
  return race.racer(state.you)?.outcome.value.status === "racing" ? "racing" : "watching";
}

/** What the room is doing for this visitor, except that a solved board stays for its reveal. */
export function useScene(state: RoomState): Scene {
  const wanted = sceneOf(state);
  const race = state.race.value;
  const shown = useRef({ scene: wanted, race });
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  const { scene } = shown.current;
  const solved =
    scene === "racing"
      ? race?.racer(state.you)?.outcome.value.status === "finished"
      : scene === "watching" && race?.winner.value !== undefined;
  const lingering =
    solved && race === shown.current.race && wanted !== scene && wanted !== "countdown";
  if (!lingering) shown.current = { scene: wanted, race };

  useEffect(() => {
    if (!lingering) return undefined;
    const timer = setTimeout(() => {
      shown.current = { scene: sceneOf(state), race: state.race.peek() };
      redraw(undefined);
    }, LINGER_MS);
    return () => clearTimeout(timer);
  }, [lingering, state]);

  return shown.current.scene;
}
