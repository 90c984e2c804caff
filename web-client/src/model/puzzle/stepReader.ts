import { t } from "../../ui/i18n";
import { excerpt, NotationError, plain } from "./text";

const MAX_STEPS = 100_000;

/** Left, up, right and down, in full width and then in half. */
const ARROWS = "←↑→↓￩￪￫￬";

/** Steps in either case or in arrows, with spaces and commas between them, and repeats such as "R3". */
export function readSteps(text: string): string {
  let steps = "";
  for (const [token, letter, digits] of inLetters(text).matchAll(/([UDLRudlr])(\d*)|[^ ,\r\n]+/g)) {
    if (!letter) {
      throw new NotationError(
        t(
          {
            message: '"{text}" is not a step. Use U, D, L or R.',
            comment: "Keep the letters U, D, L and R.",
          },
          { text: excerpt(token) },
        ),
      );
    }
    const count = Number(digits || 1);
    if (count === 0) {
      throw new NotationError(t('"{text}" repeats a step no times.', { text: excerpt(token) }));
    }
    if (steps.length + count > MAX_STEPS) {
      throw new NotationError(t("That is more than 100,000 steps."));
    }
    steps += letter.toUpperCase().repeat(count);
  }
  return steps;
}

/** Whether `text` begins as steps do. One D before other cells is a hexadecimal tile. */
export function looksLikeSteps(text: string): boolean {
  return /^[\s,]*[UDLR]\d*[\s,]*([UDLR]|$)/i.test(inLetters(text));
}

function inLetters(text: string): string {
  return plain(text).replace(/[←-↓￩-￬]/g, (arrow) => "LURD".charAt(ARROWS.indexOf(arrow) % 4));
}
