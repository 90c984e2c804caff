import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./room";
import type { Server } from "./server";

async function post(page: Page, server: Server, route: string, data = {}): Promise<string> {
  const response = await page.request.post(server.url + route, { data });
  await expect(response).toBeOK();
  return response.text();
}

/** Gives the page's browser the cookie of a new person. */
export async function becomePerson(page: Page, server: Server, name: string): Promise<void> {
  await post(page, server, "api/people", { name });
}

/** Makes a club that the page's person owns, and gives its link. */
export async function createClub(page: Page, server: Server, name: string): Promise<string> {
  const { id } = JSON.parse(await post(page, server, "api/clubs", { name }));
  return `${server.url}c/${id}`;
}

export async function joinClub(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Join the club").click();
  await expect(button(page, "Race now")).toBeVisible();
}

/** Opens a section that is folded away. */
export function unfold(page: Page, title: string): Promise<void> {
  return page.locator("details:not([open]) > summary", { hasText: title }).click();
}

export function dialog(page: Page): Locator {
  return page.getByRole("dialog");
}

/** Reads the link in the open dialog, and closes that. */
export async function takeLink(page: Page): Promise<string> {
  const link = await dialog(page).getByText(/^http/).innerText();
  await dialog(page).getByRole("button", { name: "Close" }).click();
  return link;
}

export async function privateLink(page: Page, server: Server): Promise<string> {
  await page.goto(`${server.url}me`);
  await button(page, "Use another device").click();
  return takeLink(page);
}

/** Clicks a link, and gives the text of the file that it downloads. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const starting = page.waitForEvent("download");
  await page.getByRole("link", { name }).click();
  return readFile(await (await starting).path(), "utf8");
}
