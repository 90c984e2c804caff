import { signal } from "@preact/signals";
import { columnOf, rowOf, type Size } from "../../../model/puzzle/board";
import { type Step, TRAVEL } from "../../../model/puzzle/step";

/** The marker of cursor mode. It wraps around the edges, and stays in a board that shrinks. */
export class Cursor {
  private readonly place = signal({ x: 0, y: 0 });

  /** Reactive. */
  cellOn({ width, height }: Size): number {
    const { x, y } = this.place.value;
    return Math.min(y, height - 1) * width + Math.min(x, width - 1);
  }

  move(direction: Step, size: Size): void {
    const cell = this.cellOn(size);
    this.place.value = {
      x: (columnOf(size, cell) + TRAVEL[direction].x + size.width) % size.width,
      y: (rowOf(size, cell) + TRAVEL[direction].y + size.height) % size.height,
    };
  }
}
