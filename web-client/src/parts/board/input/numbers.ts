import { type ReadonlySignal, signal } from "@preact/signals";
import type { Labels } from "../../../model/preferences/labels";
import { preferences } from "../../../model/preferences/preferences";
import type { Controls } from "./controls";

/** How long a "1" waits to become a "12". */
const NEXT_DIGIT_MS = 700;

/** Moves the tile whose label is typed, as soon as no other label begins the same way. */
export class NumberEntry {
  /** The digits that are waiting for more. */
  readonly typed = signal("");
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly controls: Controls,
    private readonly labels: ReadonlySignal<Labels> = preferences.labels,
  ) {}

  /** The digit on this key in the labels' base, if any. AZERTY needs no Shift for its top row. */
  digitOf({ key, code }: KeyboardEvent): string | undefined {
    const pattern = this.labels.peek() === "hex" ? /^[\da-f]$/i : /^\d$/;
    return pattern.test(key) ? key.toUpperCase() : /^Digit(\d)$/.exec(code)?.[1];
  }

  type(digit: string): void {
    // A number would find a tile that the player must remember.
    if (this.labels.peek() === "blind") return;
    const tiles = this.controls.board.cells.length - 1;
    // "17" on a 4x4 is tile 1 and then tile 7.
    if (this.tileOf(this.typed.peek() + digit) > tiles) this.commit();
    const digits = this.typed.peek() + digit;
    const tile = this.tileOf(digits);
    this.cancel();
    if (tile === 0 || tile > tiles) return;
    this.typed.value = digits;
    if (this.tileOf(`${digits}0`) > tiles) this.commit();
    else this.timer = setTimeout(() => this.commit(), NEXT_DIGIT_MS);
  }

  /** Moves the waiting tile now, if there is one. */
  commit(): void {
    const cell = this.controls.board.cells.indexOf(this.tileOf(this.typed.peek()));
    this.cancel();
    if (cell >= 0) this.controls.slide(cell);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.typed.value = "";
  }

  private tileOf(digits: string): number {
    return Number.parseInt(digits, this.labels.peek() === "hex" ? 16 : 10);
  }
}
