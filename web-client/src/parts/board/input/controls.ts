import {
  afterAll,
  type Board,
  isWon,
  stepsToSlide,
  tileMovedBy,
} from "../../../model/puzzle/board";
import type { Step } from "../../../model/puzzle/step";

/** A move that could not be made. */
export type Refusal = { readonly step: Step } | { readonly cell: number };

export interface Player {
  board(): Board;
  enabled(): boolean;
  /** Always legal on `board()`, which shows them by the time this returns. */
  play(steps: string): void;
  refuse(refusal: Refusal): void;
}

/** Where every kind of input becomes the same steps, checked against the board as it is now. */
export class Controls {
  constructor(private readonly player: Player) {}

  get board(): Board {
    return this.player.board();
  }

  get active(): boolean {
    return this.player.enabled() && !isWon(this.board);
  }

  step(step: Step): void {
    if (!this.active) return;
    if (tileMovedBy(this.board, step)) this.player.play(step);
    else this.player.refuse({ step });
  }

  /** Slides the whole run from `cell` to the gap. True if play goes on with the gap there. */
  slide(cell: number): boolean {
    if (!this.active) return false;
    if (cell === this.board.gap || stepsToSlide(this.board, cell)) return this.follow([cell]);
    this.player.refuse({ cell });
    return false;
  }

  /**
   * Draws the gap through `cells`, passing over any that it cannot reach. False once the board is
   * over: the rest of the path was not aimed at the next one.
   */
  follow(cells: Iterable<number>): boolean {
    for (const cell of cells) {
      if (!this.active) return false;
      const steps = stepsToSlide(this.board, cell);
      if (!steps) continue;
      const next = afterAll(this.board, steps);
      this.player.play(steps);
      if (next && isWon(next)) return false;
    }
    return true;
  }
}
