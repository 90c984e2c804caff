import { type ReadonlySignal, signal } from "@preact/signals";
import type { Labels } from "../../model/preferences/labels";
import { afterAll, type Board, isWon } from "../../model/puzzle/board";
import { TRAVEL } from "../../model/puzzle/step";
import type { Refusal } from "./input/controls";
import { lockAfterSolve } from "./inputLock";
import { slideMs } from "./slideSpeed";
import { playSound } from "./sound";
import { describeRefusal, describeSlide } from "./speech";

/** Speech cannot keep up with a burst of moves, so only the last move is announced. */
const SPEECH_DELAY_MS = 200;
const NUDGE_PIXELS = 4;

/** What a player hears, sees and is told in answer to their own moves. */
export class Feedback {
  /** For a live region. */
  readonly spoken = signal("");
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly labels: ReadonlySignal<Labels>) {}

  /** `steps` were played on `before`; `now` may already be the course's next board. */
  moved(before: Board, steps: string, now: Board): void {
    const result = afterAll(before, steps) ?? now;
    this.say(() => describeSlide(result, steps, this.labels.peek()));
    if (isWon(now)) {
      lockAfterSolve();
      playSound("win");
    } else {
      playSound(isWon(result) ? "nextBoard" : "slide");
    }
  }

  refused(board: Board, refusal: Refusal, panel: HTMLElement): void {
    this.say(() => describeRefusal(board, refusal, this.labels.peek()));
    playSound("illegal");
    nudge(panel, refusal);
  }

  private say(words: () => string): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      // A live region is silent unless its text changes.
      const text = words();
      this.spoken.value = text === this.spoken.peek() ? `${text}\u00a0` : text;
    }, SPEECH_DELAY_MS);
  }
}

/** Flashes the board's rim. With animation on, it also shakes the tiles. */
function nudge(panel: HTMLElement, refusal: Refusal): void {
  panel.animate(
    { outlineColor: ["var(--accent)", "transparent"] },
    { duration: 350, easing: "ease-in" },
  );
  if (slideMs.peek() === 0) return;
  const { x, y } = TRAVEL["step" in refusal ? refusal.step : "R"];
  const translate = [0, 1, -0.5, 0].map(
    (by) => `${x * by * NUDGE_PIXELS}px ${y * by * NUDGE_PIXELS}px`,
  );
  panel.querySelector(".board-tiles")?.animate({ translate }, 180);
}
