import { t } from "../../ui/i18n";
import { after, type Board, type Size, wonBoard } from "./board";
import { writeSize } from "./sizeReader";
import { isStep, reverse } from "./step";
import { readSteps } from "./stepReader";
import { NotationError } from "./text";

/**
 * The board that steps from the won one lead to, as csTimer writes them. No tile can go up or left
 * from there, so a scramble that begins that way tells how the gap moves.
 */
export function readScramble(text: string, size: Size): Board {
  const steps = [...readSteps(text)].filter(isStep);
  const movesGap = steps[0] === "U" || steps[0] === "L";
  return steps.reduce((board, step, index) => {
    const next = after(board, movesGap ? reverse(step) : step);
    if (next) return next;
    throw new NotationError(
      t("Step {step} of the scramble does not fit a {size} board.", {
        step: index + 1,
        size: writeSize(size),
      }),
    );
  }, wonBoard(size));
}
