import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { t } from "../../ui/i18n";
import { getHint } from "../net/api";
import { messageOf } from "../net/http";
import type { Solution } from "../net/wire";
import { labelOf } from "../preferences/labels";
import { preferences } from "../preferences/preferences";
import { after, type Board, isWon, tileMovedBy } from "../puzzle/board";
import { writeBoard } from "../puzzle/notation";
import { isStep, type Step } from "../puzzle/step";

export interface Hint {
  readonly text: string;
  /** The tile to ring, if the solver answered. */
  readonly tiles: readonly number[];
}

const askServer = (board: Board) => getHint(writeBoard(board));

/** Hints for a board that changes. A hint shows only while its board does. */
export class Hints {
  readonly shown = computed(() => {
    const latest = this.latest.value;
    return latest && latest.board === this.board.value ? latest.hint : undefined;
  });

  private readonly latest = signal<{ board: Board; hint: Hint } | undefined>(undefined);
  /** The last solution. Reusing it saves requests, and keeps hints from undoing each other. */
  private plan: { from: Board; solution: Solution } | undefined;

  constructor(
    private readonly board: ReadonlySignal<Board>,
    private readonly solve = askServer,
  ) {}

  /** True if the hint named a step. */
  async ask(): Promise<boolean> {
    const board = this.board.peek();
    if (isWon(board)) return this.say(board, t("This board is solved."));
    try {
      const { steps, optimal } = this.planned(board) ?? (await this.fetch(board));
      const step = steps.charAt(0);
      const tile = isStep(step) && tileMovedBy(board, step);
      if (!tile) return false;
      const move = describeMove(labelOf(tile, preferences.labels.peek()), step);
      return this.say(board, `${move} ${describeRest(steps.length, optimal)}`, [tile]);
    } catch (failure) {
      return this.say(board, `${t("No hint.")} ${messageOf(failure)}`);
    }
  }

  private async fetch(board: Board): Promise<Solution> {
    this.say(board, t("Looking for the best move…"));
    const solution = await this.solve(board);
    this.plan = { from: board, solution };
    return solution;
  }

  /** The rest of the plan, if `board` lies on it. */
  private planned(board: Board): Omit<Solution, "length"> | undefined {
    if (!this.plan) return undefined;
    const { steps, optimal } = this.plan.solution;
    let at: Board | undefined = this.plan.from;
    for (let i = 0; at && i < steps.length; i++) {
      if (isSame(at, board)) return { steps: steps.slice(i), optimal };
      at = after(at, steps[i] as Step);
    }
    return undefined;
  }

  private say(board: Board, text: string, tiles: number[] = []): boolean {
    if (board !== this.board.peek()) return false;
    this.latest.value = { board, hint: { text, tiles } };
    return tiles.length > 0;
  }
}

function describeMove(tile: string, step: Step): string {
  return {
    U: t("Slide {tile} up.", { tile }),
    D: t("Slide {tile} down.", { tile }),
    L: t("Slide {tile} left.", { tile }),
    R: t("Slide {tile} right.", { tile }),
  }[step];
}

function describeRest(count: number, optimal: boolean): string {
  return optimal
    ? t("It can be solved in {count, plural, one {# move} other {# moves}}.", { count })
    : t("It can be solved in at most {count, plural, one {# move} other {# moves}}.", { count });
}

function isSame(a: Board, b: Board): boolean {
  return a.gap === b.gap && a.width === b.width && a.cells.join() === b.cells.join();
}
