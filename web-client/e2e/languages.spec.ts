import type { Locator, Page } from "@playwright/test";
import type { Language } from "../src/ui/language";
import { expectAccessible } from "./support/axe";
import { cutOffTexts } from "./support/cutOff";
import { seatGuests } from "./support/guests";
import { button, clockOf, heading, join, PHONE, QUICK, resultRows } from "./support/room";
import { ownBoard, pressSteps } from "./support/solve";
import { expect, test } from "./support/test";
import { wordsIn } from "./support/words";

const html = (page: Page) => page.locator("html");

/** The languages of the scripts that the page has fetched. */
async function languagesFetched(page: Page): Promise<string[]> {
  const urls = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  return [...new Set(urls.flatMap((url) => /\.([\w-]+)\.js$/.exec(url)?.[1] ?? []))];
}

test("a Japanese phone and an Arabic one finish a race in one room", async ({
  newVisitor,
  server,
}) => {
  const code = await server.createRoom(QUICK);
  async function arrive(language: Language, locale: string, name: string) {
    const page = await newVisitor({ ...PHONE, locale });
    const say = await wordsIn(language);
    await page.goto(`r/${code}`);
    await page.getByLabel(say("Your name")).fill(name);
    await button(page, say("Join")).tap();
    await expect(heading(page)).toHaveText(say("Lobby"));
    return { page, say, language };
  }
  const yuki = await arrive("ja", "ja-JP", "ゆき");
  const layla = await arrive("ar", "ar-EG", "ليلى");
  await expect(html(yuki.page)).toHaveAttribute("dir", "ltr");
  await expect(html(layla.page)).toHaveAttribute("dir", "rtl");
  for (const { page, say } of [yuki, layla]) await button(page, say("I’m ready")).tap();

  for (const { page, say } of [layla, yuki]) {
    // The board does not turn: its last tile is at the bottom right, and slides the row left.
    const board = page.getByRole("grid", { name: say("Your board") });
    const { width = 0, height = 0 } = (await board.boundingBox()) ?? {};
    const position = { x: width * 0.85, y: height * 0.85 };
    await expect(board.getByRole("gridcell", { name: "8" })).toHaveCSS("direction", "ltr");
    await board.tap({ position });
    await expect(page.getByRole("grid")).toBeHidden();
  }

  for (const { page, say, language } of [yuki, layla]) {
    await expect(resultRows(page, say("Results"))).toHaveText([/^1ليلى/, /^2ゆき/]);
    await expect(resultRows(page, say("Results")).first()).toContainText(/\d\.\d\d/);
    await expect(button(page, say("Race again"))).toBeVisible();
    await expect(html(page)).toHaveAttribute("lang", language);
    expect(await languagesFetched(page)).toEqual([language]);
  }
  await expect(heading(yuki.page)).toContainText("\u2068ليلى\u2069");
  await expectAccessible(layla.page);
});

test("a preference overrides the browser and keeps the seat, and lang= overrides both", async ({
  newVisitor,
  server,
}) => {
  const [pt, de, ru] = await Promise.all([wordsIn("pt"), wordsIn("de"), wordsIn("ru")]);
  const code = await server.createRoom(QUICK);
  const page = await newVisitor({ locale: "pt-BR" });
  await page.goto(`r/${code}`);
  await button(page, pt("Join")).click();
  await expect(heading(page)).toHaveText(pt("Lobby"));

  await button(page, pt("Preferences")).click();
  await page.getByRole("combobox").selectOption("Deutsch");
  await expect(html(page)).toHaveAttribute("lang", "de");
  await expect(
    page.getByRole("list", { name: de("In the room") }).getByRole("listitem"),
  ).toHaveCount(1);

  await page.goto(`r/${code}/overlay?lang=ru`);
  await expect(heading(page)).toHaveText(ru("Waiting for the race"));
  expect(await languagesFetched(page)).toEqual(["ru"]);

  await page.goto("./");
  await button(page, de("Preferences")).click();
  await page.getByRole("combobox").selectOption(de("Same as the browser"));
  await expect(html(page)).toHaveAttribute("lang", "pt");
});

// German alone, since the page brings its own font for Latin letters only.
test("no German text is cut off on a small phone, and lang= lasts from screen to screen", async ({
  newVisitor,
  server,
}) => {
  const de = await wordsIn("de");
  const page = await newVisitor({ ...PHONE, viewport: { width: 360, height: 640 } });
  async function expectWhole(landmark: Locator) {
    await expect(landmark).toBeVisible();
    await expect.poll(() => cutOffTexts(page)).toEqual([]);
  }
  const board = page.getByRole("grid", { name: de("Your board") });

  await page.goto("./?lang=de");
  await expectWhole(heading(page));
  await page.getByRole("link", { name: de("Practice") }).tap();
  await expectWhole(button(page, de("New game")));
  await page.reload();
  await expect(html(page)).toHaveAttribute("lang", "de");

  const code = await server.createRoom(QUICK);
  await page.goto(`r/${code}?lang=de`);
  await page.getByLabel(de("Your name")).fill("Maximiliane");
  await button(page, de("Join")).tap();
  await expect(heading(page)).toHaveText(de("Lobby"));
  const elsewhere = await newVisitor();
  await elsewhere.goto("healthz");
  const guests = await seatGuests(elsewhere, code, 2);
  await expectWhole(page.getByRole("list", { name: de("In the room") }).getByText("Guest 2"));

  await button(page, de("I’m ready")).tap();
  await button(page, de("Start now")).tap();
  await expectWhole(board);
  await guests.finishInOrder("LL");
  await expectWhole(page.locator(".readout-news").getByText("Guest 1"));
  await pressSteps(page, "LL");
  await expectWhole(button(page, de("Race again")));
});

/** Swaps every text node for <font> elements as Chrome does, even where the page asks it not to. */
function translatePage(page: Page): Promise<void> {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ nodeValue }) => nodeValue?.trim())) {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.nodeValue;
      text.parentNode?.insertBefore(font, text);
      text.parentNode?.removeChild(text);
    }
  });
}

test("under the browser’s own translation, the clock, tiles and standings stay live", async ({
  page,
  newVisitor,
  server,
}) => {
  const code = await server.createRoom(QUICK);
  await join(page, `r/${code}`, "Ana");
  await translatePage(page);
  const watcher = await newVisitor();
  await watcher.goto(`r/${code}/overlay?view=standings`);
  const guests = await seatGuests(watcher, code, 2);
  await expect(page.getByRole("heading", { name: "3 racers" })).toBeVisible();
  await button(page, "I’m ready").click();
  await button(page, "Start now").click();
  await expect(ownBoard(page)).toBeVisible();
  await expect(watcher.getByRole("rowheader")).toHaveCount(3);
  await Promise.all([page, watcher].map(translatePage));

  const before = await clockOf(page);
  await expect.poll(() => clockOf(page)).toBeGreaterThan(before);
  await pressSteps(page, "L");
  await expect(ownBoard(page).getByRole("row").last()).toHaveText("7gap8");
  await expect(page.locator(".readout-figures")).toHaveText("1st of 31 move");

  await guests.finishInOrder("LL");
  await expect(watcher.getByRole("rowheader")).toHaveText(["1Guest 1", "2Guest 2", "3Ana"]);
  await expect(heading(watcher)).toHaveText(/^Guest 1 wins by/);
  await pressSteps(page, "L");
  await expect(resultRows(page)).toHaveCount(3);
});
