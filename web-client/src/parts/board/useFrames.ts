import { useEffect, useRef } from "preact/hooks";
import { everyFrame, stopFrames } from "./frames";

/** While `active`, calls `onFrame` on each animation frame with the time since the one before. */
export function useFrames(active: boolean, onFrame: (passedMs: number) => void): void {
  const latest = useRef(onFrame);
  latest.current = onFrame;

  useEffect(() => {
    let before: number | undefined;
    const task = (now: number) => {
      latest.current(now - (before ?? now));
      before = now;
      return true;
    };
    if (active) everyFrame(task);
    return () => stopFrames(task);
  }, [active]);
}
