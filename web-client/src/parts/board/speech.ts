import { type KeyBindings, keyFor } from "../../model/preferences/keyBindings";
import { type Labels, labelOf } from "../../model/preferences/labels";
import type { Preferences } from "../../model/preferences/schema";
import { type Board, columnOf, isWon, rowOf } from "../../model/puzzle/board";
import { isStep, STEPS } from "../../model/puzzle/step";
import { commaList } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { Refusal } from "./input/controls";

export function describeControls(keysMove: Preferences["keysMove"], keys: KeyBindings): string {
  const names = STEPS.flatMap((step) => keyFor(keys, step) ?? []);
  const arrows = STEPS.every((step) => keys[step].find(Boolean)?.startsWith("Arrow") ?? true);
  const key =
    keyFor(keys, "slide") ?? t({ message: "a click", comment: "Fills {key} where no key is set" });
  const list = commaList(names);
  const help = arrows
    ? {
        tile: t("Arrow keys slide a tile into the gap."),
        gap: t("Arrow keys move the gap."),
        cursor: t("Arrow keys move from tile to tile, and {key} slides the one you are on.", {
          key,
        }),
      }
    : {
        tile: t("The keys {list} slide a tile into the gap.", { list }),
        gap: t("The keys {list} move the gap.", { list }),
        cursor: t("The keys {list} move from tile to tile, and {key} slides the one you are on.", {
          list,
          key,
        }),
      };
  return `${help[keysMove]} ${t("Or type a tile's number. Put the tiles in order, with the gap last.")}`;
}

/** What a run of `steps`, which led to `board`, did: "7 left. Gap at row 2, column 3." */
export function describeSlide(board: Board, steps: string, labels: Labels): string {
  const [step = ""] = steps;
  if (isWon(board) || !isStep(step)) return t("Solved.");
  const stride = { U: -board.width, D: board.width, L: -1, R: 1 }[step];
  const tiles = commaList(
    [...steps].map((_, i) => labelOf(board.cells[board.gap + stride * (i + 1)] ?? 0, labels)),
  );
  const slid = {
    U: t(
      { message: "{tiles} up.", comment: "Read out after a move: tiles 7, 8 slid up" },
      { tiles },
    ),
    D: t("{tiles} down.", { tiles }),
    L: t({ message: "{tiles} left.", comment: "The tiles slid to the left" }, { tiles }),
    R: t("{tiles} right.", { tiles }),
  };
  const [row, column] = [rowOf(board, board.gap) + 1, columnOf(board, board.gap) + 1];
  return `${slid[step]} ${t("Gap at row {row}, column {column}.", { row, column })}`;
}

const NO_TILE = {
  U: t("No tile can slide up."),
  D: t("No tile can slide down."),
  L: t("No tile can slide left."),
  R: t("No tile can slide right."),
};

export function describeRefusal(board: Board, refusal: Refusal, labels: Labels): string {
  if ("step" in refusal) return NO_TILE[refusal.step];
  return t("{tile} is not in line with the gap.", {
    tile: labelOf(board.cells[refusal.cell] ?? 0, labels),
  });
}
