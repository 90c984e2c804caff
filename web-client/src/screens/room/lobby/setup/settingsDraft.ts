import type { Settings, SettingsChange } from "../../../../model/net/wire";
import { isWon, type Size } from "../../../../model/puzzle/board";
import { readBoard } from "../../../../model/puzzle/boardReader";
import { splitLabel } from "../../../../model/puzzle/label";
import { writeBoard } from "../../../../model/puzzle/notation";
import { readSeed } from "../../../../model/puzzle/seedReader";
import { looksLikeSteps } from "../../../../model/puzzle/stepReader";
import { NotationError } from "../../../../model/puzzle/text";
import { isSeeded } from "../../../../model/room/deal";
import { t } from "../../../../ui/i18n";

/** The settings form. The server never shows the last three, so empty means "as it is". */
export interface Draft extends Settings {
  readonly seed: string;
  readonly board: string;
  /** Absent for no password. */
  readonly password: string | undefined;
}

export interface DraftError {
  readonly field: "seed" | "board";
  readonly message: string;
}

export function draftOf(settings: Settings, locked: boolean): Draft {
  return { ...settings, seed: "", board: "", password: locked ? "" : undefined };
}

/** The change that turns `before` into `after`, or the field that is invalid. */
export function changeBetween(
  before: Draft,
  after: Draft,
): { change: SettingsChange } | { error: DraftError } {
  const { seed, board, password, ...shown } = after;
  const custom = after.deal === "custom";
  // A custom board sets the size.
  if (custom) Object.assign(shown, { width: before.width, height: before.height });
  const change: SettingsChange = Object.fromEntries(
    Object.entries(shown).filter(([key, value]) => before[key as keyof Settings] !== value),
  );
  if (password !== before.password) change.password = password ?? "";

  try {
    if (isSeeded(after) && seed.trim()) change.seed = readSeed(seed);
    if (custom && (board.trim() || before.deal !== "custom"))
      change.board = readUnsolved(board, after);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    return { error: { field: custom ? "board" : "seed", message: error.message } };
  }
  return { change };
}

function readUnsolved(text: string, scrambleSize: Size): string {
  const board = readBoard(text, scrambleSize);
  if (isWon(board)) throw new NotationError(t("That board is already solved."));
  return writeBoard(board);
}

/** Unlike a written board, a scramble takes the size that the form has. */
function isScramble(text: string): boolean {
  try {
    const { body, size } = splitLabel(text);
    return !size && looksLikeSteps(body);
  } catch (error) {
    if (error instanceof NotationError) return false;
    throw error;
  }
}

/** Fewest moves needs a time limit. This one is set, and taken away, with the game. */
const FEWEST_MOVES_SECONDS = 180;

/** Makes the edits, and puts right whatever the server would refuse beside them. */
export function withEdits(before: Draft, edits: Partial<Draft>): Draft {
  const draft = { ...before, ...edits };
  if (draft.deal === "custom" && (edits.width || edits.height) && !isScramble(draft.board)) {
    draft.deal = "random";
  }
  if (draft.format !== "single" && !isSeeded(draft)) {
    if (edits.format) draft.deal = "random";
    else draft.format = "single";
  }

  // An average is of times, which do not decide a race for the fewest moves.
  if (draft.series === "average" && draft.goal === "moves") {
    if (edits.series) draft.goal = "time";
    else draft.series = "points";
  }
  if (edits.teams) draft.series = "points";
  if (draft.series !== "points") draft.teams = 0;
  if (draft.series !== "none") draft.winsNeeded = 1;

  if (draft.goal === "moves") draft.timeLimitSeconds ||= FEWEST_MOVES_SECONDS;
  else if (before.goal === "moves" && draft.timeLimitSeconds === FEWEST_MOVES_SECONDS) {
    draft.timeLimitSeconds = 0;
  }
  return draft;
}
