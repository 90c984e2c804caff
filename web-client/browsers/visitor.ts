import { expect } from "@playwright/test";
import { By, Key, type WebDriver } from "selenium-webdriver";
import { tileMovedBy } from "../src/model/puzzle/board";
import { parseBoard } from "../src/model/puzzle/notation";
import type { Step } from "../src/model/puzzle/step";

const KEYS = { U: Key.ARROW_UP, D: Key.ARROW_DOWN, L: Key.ARROW_LEFT, R: Key.ARROW_RIGHT };
const RETRY = { timeout: 60_000, intervals: [50, 100, 250] };

/** Elements are named by XPath, the only kind of WebDriver selector that can match text. */
export const OWN_BOARD = "//*[@role='grid'][@aria-label='Your board']";

export const control = (name: string) =>
  `//*[self::button or self::a][normalize-space()='${name}' or @aria-label='${name}']`;

export const field = (label: string) => `//input[@id=//label[normalize-space()='${label}']/@for]`;

export const boardOf = (name: string) =>
  `//*[@role='img'][starts-with(@aria-label, '${name}’s board')]`;

/** One window of a browser. Each method brings it to the front, and waits for what it needs. */
export class Visitor {
  private constructor(
    private readonly driver: WebDriver,
    private readonly handle: string,
  ) {}

  static async open(driver: WebDriver, url: string): Promise<Visitor> {
    // Not a tab, where input hangs in WebKit.
    await driver.switchTo().newWindow("window");
    await driver.get(url);
    return new Visitor(driver, await driver.getWindowHandle());
  }

  async goTo(url: string): Promise<void> {
    await this.toFront();
    await this.driver.get(url);
  }

  async reload(): Promise<void> {
    await this.toFront();
    await this.driver.navigate().refresh();
  }

  /** Replaces the text of a field, and presses Enter. */
  async submit(path: string, text: string): Promise<void> {
    await this.click(path);
    const keys = this.driver.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL);
    await keys.sendKeys(text, Key.ENTER).perform();
  }

  /** Clicks by coordinates, because WebKit's driver misplaces a click on an element. */
  async click(path: string): Promise<void> {
    // The page ignores input for a moment after a solve.
    const ready = `/html[not(@data-locked)]${path}[not(@disabled)]`;
    const point = await this.read(ready, (element) => {
      element.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    });
    await this.driver
      .actions()
      .move({ ...point, duration: 0 })
      .click()
      .perform();
  }

  async pressSteps(steps: string): Promise<void> {
    await this.toFront();
    const keys = [...steps].map((step) => KEYS[step as Step]);
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async clickSteps(steps: string): Promise<void> {
    for (const step of steps) {
      const tile = tileMovedBy(parseBoard(await this.board()), step as Step);
      await this.click(`${OWN_BOARD}//*[@role='gridcell'][.='${tile}']`);
    }
  }

  /** What a board shows now, such as "1 2/0 3". */
  board(path = OWN_BOARD): Promise<string> {
    return this.read(`${path}[@data-board]`, (board) => board.dataset.board ?? "");
  }

  linkOf(path: string): Promise<string> {
    return this.read(path, (link) => (link as HTMLAnchorElement).href);
  }

  /** Where an element ends, in pixels from the top of the window. */
  bottomOf(path: string): Promise<number> {
    return this.read(path, (element) => element.getBoundingClientRect().bottom);
  }

  async expectBoard(board: string, path = OWN_BOARD): Promise<void> {
    await expect.poll(() => this.board(path), RETRY).toBe(board);
  }

  async expectText(text: RegExp, path = "//body"): Promise<void> {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    const shown = () => this.read(path, (element) => element.innerText);
    await expect.poll(shown, RETRY).toMatch(text);
  }

  /** Runs `reader` in the page. It tries again while the element is missing or being replaced. */
  private async read<T>(path: string, reader: (element: HTMLElement) => T): Promise<T> {
    await this.toFront();
    let value!: T;
    await expect(async () => {
      const element = await this.driver.findElement(By.xpath(path));
      value = await this.driver.executeScript<T>(reader, element);
    }, path).toPass(RETRY);
    return value;
  }

  private async toFront(): Promise<void> {
    if ((await this.driver.getWindowHandle()) !== this.handle)
      await this.driver.switchTo().window(this.handle);
  }
}
