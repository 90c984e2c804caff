import type { Locator, Page } from "@playwright/test";
import type { Preferences } from "../../src/model/preferences/schema";
import { afterAll, type Board } from "../../src/model/puzzle/board";
import { parseBoard, writeBoard } from "../../src/model/puzzle/notation";
import { expect } from "../support/test";

/** The gap is in the second row and the second column, so every step is legal. */
export const START = "15 2 1 12/8 0 6 11/4 9 10 7/3 14 13 5";
export const NEARLY_WON = "1 2 3/4 5 6/7 0 8";

/** A board on the practice page, and the means to aim at it and look at it. */
export class PracticeBoard {
  readonly grid: Locator;
  private board: Board;

  private constructor(
    readonly page: Page,
    start: string,
  ) {
    this.grid = page.getByRole("grid", { name: "Your board" });
    this.board = parseBoard(start);
  }

  static async open(
    page: Page,
    start = START,
    choices?: Partial<Preferences>,
    seed = "friday",
  ): Promise<PracticeBoard> {
    if (choices) {
      const saved = JSON.stringify({ version: 1, data: choices });
      await page.addInitScript((text) => localStorage.setItem("fifteen.preferences", text), saved);
    }
    await page.goto(`practice?${new URLSearchParams({ board: start, seed })}`);
    const practice = new PracticeBoard(page, start);
    await expect(practice.grid).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    return practice;
  }

  /** Expects just these steps to have been played since the last call. */
  async expectPlayed(steps: string): Promise<void> {
    const next = afterAll(this.board, steps);
    if (!next) throw new Error(`The test expects illegal steps: ${steps}`);
    this.board = next;
    await expect(this.grid).toHaveAttribute("data-board", writeBoard(next));
  }

  /** The place on the page of a cell's centre. Columns and rows count from 0, and may overshoot. */
  async at(column: number, row: number): Promise<{ x: number; y: number }> {
    const box = await this.grid.boundingBox();
    if (!box) throw new Error("The board is not shown.");
    const pitch = box.width / this.board.width;
    return { x: box.x + (column + 0.5) * pitch, y: box.y + (row + 0.5) * pitch };
  }

  async mouseTo(column: number, row: number): Promise<void> {
    const { x, y } = await this.at(column, row);
    await this.page.mouse.move(x, y);
  }

  /** Lets a hovering pointer rest where it is. Install the page's clock first. */
  async rest(): Promise<void> {
    await this.page.clock.fastForward(500);
  }

  /** What is drawn on a cell, above its label: "#rrggbb", or "empty". */
  colourAt(column: number, row: number, layer = ".board-tiles"): Promise<string> {
    const place = [(column + 0.5) / this.board.width, (row + 0.25) / this.board.height] as const;
    return this.canvas(layer).evaluate((canvas: HTMLCanvasElement, [x, y]) => {
      const pixel = canvas
        .getContext("2d")
        ?.getImageData(x * canvas.width, y * canvas.height, 1, 1);
      const [red = 0, green = 0, blue = 0, alpha] = pixel?.data ?? [];
      const colour = ((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0");
      return alpha ? `#${colour}` : "empty";
    }, place);
  }

  /** A digest of every pixel of a layer. */
  pixels(layer = ".board-tiles"): Promise<number> {
    return this.canvas(layer).evaluate((canvas: HTMLCanvasElement) => {
      const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
      return image?.data.reduce((digest, byte) => (Math.imul(digest, 31) + byte) | 0, 0) ?? 0;
    });
  }

  /** Stops the page's time, so that what hangs on a delay cannot depend on this machine's speed. */
  async stopTime(): Promise<void> {
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }

  private canvas(layer: string): Locator {
    return this.page.locator(".board-panel", { has: this.grid }).locator(layer);
  }
}
