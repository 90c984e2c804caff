import { expect, type Locator, type Page } from "@playwright/test";
import { ownBoard } from "./solve";

/** Won by "LL", and by nothing shorter. */
export const EASY_BOARD = "1 2 3/4 5 6/0 7 8";

/** Settings for a race that starts at once and takes two steps. */
export const QUICK = { board: EASY_BOARD, countdownSeconds: 0 };

export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function heading(page: Page): Locator {
  return page.getByRole("heading", { level: 1 });
}

export function boardOf(page: Page, name: string): Locator {
  return page.getByRole("img", { name: `${name}’s board` });
}

/** Opens an invitation and asks to come in. */
export async function submitJoinForm(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join").click();
}

export async function join(page: Page, link: string, name: string): Promise<void> {
  await submitJoinForm(page, link, name);
  await expect(heading(page)).toHaveText("Lobby");
}

/** Has the host do something about a member. */
export async function manage(host: Page, member: string, action: string): Promise<void> {
  await button(host, `Manage ${member}`).click();
  await button(host, action).click();
}

export async function addBot(page: Page): Promise<void> {
  await button(page, "Add a bot").click();
  await page.getByRole("button", { name: "Level 1" }).click();
}

/** Has everybody get ready, in the lobby or on the results, and waits for the boards. */
export async function startRace(...pages: Page[]): Promise<void> {
  for (const page of pages) {
    await page.getByRole("button", { name: /^(I’m ready|Race again|Next race)$/ }).click();
  }
  for (const page of pages) await expect(ownBoard(page)).toBeVisible();
}

export async function giveUp(page: Page): Promise<void> {
  await button(page, "Give up").click();
  await button(page, "Give up and watch").click();
}

export function resultRows(page: Page, table = "Results"): Locator {
  return page.getByRole("table", { name: table }).locator("tbody tr");
}

/** The race clock's reading, in seconds. */
export async function clockOf(page: Page): Promise<number> {
  const face = await page.getByRole("timer", { name: "Race clock" }).innerText();
  return face.split(":").reduce((seconds, part) => 60 * seconds + Number.parseFloat(part), 0);
}

/** Opens one of the host's choices. */
export async function setUp(page: Page, choice: "Board" | "Game" | "Evening"): Promise<void> {
  await page.getByRole("button", { name: new RegExp(`^${choice} `) }).click();
}
