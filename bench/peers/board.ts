export type Step = "U" | "D" | "L" | "R";

export const REVERSE = { U: "D", D: "U", L: "R", R: "L" } as const;

/** A sliding puzzle that changes in place. A step names the way a tile slides into the gap. */
export class Board {
  private readonly cells: number[];
  private readonly width: number;
  private gap: number;

  constructor(text: string) {
    this.cells = text.split(/[ /]/).map(Number);
    this.width = this.cells.length / text.split("/").length;
    this.gap = this.cells.indexOf(0);
  }

  /** Plays the step, or returns false where no tile can slide that way. */
  play(step: string): boolean {
    const from = this.source(step);
    const tile = this.cells[from];
    if (tile === undefined) return false;
    this.cells[this.gap] = tile;
    this.cells[from] = 0;
    this.gap = from;
    return true;
  }

  get won(): boolean {
    return this.cells.every((tile, cell) => tile === (cell + 1) % this.cells.length);
  }

  toString(): string {
    const separator = (cell: number) => (cell % this.width === 0 ? "/" : " ");
    return this.cells.map((tile, cell) => (cell === 0 ? tile : separator(cell) + tile)).join("");
  }

  private source(step: string): number {
    const column = this.gap % this.width;
    if (step === "U") return this.gap + this.width;
    if (step === "D") return this.gap - this.width;
    if (step === "L" && column < this.width - 1) return this.gap + 1;
    if (step === "R" && column > 0) return this.gap - 1;
    return -1;
  }
}
