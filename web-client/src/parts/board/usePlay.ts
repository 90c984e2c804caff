import type { ReadonlySignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Labels } from "../../model/preferences/labels";
import type { Board } from "../../model/puzzle/board";
import { Feedback } from "./feedback";
import { Controls } from "./input/controls";
import { Cursor } from "./input/cursor";
import { listenForHover } from "./input/hover";
import { listenForKeys } from "./input/keyboard";
import { NumberEntry } from "./input/numbers";
import { listenForPresses } from "./input/pointer";
import { listenForAssistedClicks } from "./input/screenReader";

export interface Play {
  board: ReadonlySignal<Board>;
  /** One legal run of steps. Update `board` before returning, or leave it to refuse them. */
  onSteps: (steps: string) => void;
  disabled?: boolean;
  /** Whether the next move starts a clock, and so must be meant. */
  unstarted?: boolean;
}

type Part = RefObject<HTMLElement | null>;

/** Joins every kind of input to `play`, for as long as the component lives. */
export function usePlay(play: Play, labels: ReadonlySignal<Labels>, panel: Part, grid: Part) {
  const latest = useRef(play);
  latest.current = play;

  const inputs = useMemo(() => {
    const feedback = new Feedback(labels);
    const board = () => latest.current.board.peek();
    const controls = new Controls({
      board,
      enabled: () => !latest.current.disabled,
      play(steps) {
        const before = board();
        latest.current.onSteps(steps);
        if (board() !== before) feedback.moved(before, steps, board());
      },
      refuse: (refusal) => panel.current && feedback.refused(board(), refusal, panel.current),
    });
    return { controls, feedback, cursor: new Cursor(), numbers: new NumberEntry(controls, labels) };
  }, []);

  useLayoutEffect(() => {
    if (!panel.current || !grid.current) return undefined;
    const listening = new AbortController();
    listenForPresses(panel.current, grid.current, inputs.controls, listening.signal);
    listenForHover(
      grid.current,
      inputs.controls,
      () => !latest.current.unstarted,
      listening.signal,
    );
    listenForAssistedClicks(grid.current, inputs.controls, listening.signal);
    listenForKeys(grid.current, inputs, listening.signal);
    // A waiting digit was meant for the board that it was typed on.
    const unsubscribe = play.board.subscribe(() => inputs.numbers.cancel());
    document.documentElement.toggleAttribute("data-playing", true);
    return () => {
      document.documentElement.removeAttribute("data-playing");
      listening.abort();
      unsubscribe();
      inputs.numbers.cancel();
    };
  }, []);

  return inputs;
}
