import { expect, type Locator, type Page } from "@playwright/test";
import { tileMovedBy } from "../../src/model/puzzle/board";
import { parseBoard } from "../../src/model/puzzle/notation";
import type { Step } from "../../src/model/puzzle/step";
import { solutionOf } from "./solution";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export function ownBoard(page: Page): Locator {
  return page.getByRole("grid", { name: "Your board" });
}

/** What a board shows now, such as "1 2/0 3". */
export async function shown(board: Locator): Promise<string> {
  await expect(board).toHaveAttribute("data-board");
  return (await board.getAttribute("data-board")) ?? "";
}

export async function pressSteps(page: Page, steps: string): Promise<void> {
  for (const step of steps) await page.keyboard.press(KEYS[step as Step]);
}

export async function clickSteps(page: Page, steps: string): Promise<void> {
  const board = ownBoard(page);
  for (const step of steps) {
    const tile = tileMovedBy(parseBoard(await shown(board)), step as Step);
    await board.getByRole("gridcell", { name: String(tile), exact: true }).click();
  }
}

/** Solves the page's present board with real keys, or with `clickSteps`. Gives the steps. */
export async function solve(page: Page, play = pressSteps): Promise<string> {
  const steps = solutionOf(await shown(ownBoard(page)));
  await play(page, steps);
  return steps;
}
