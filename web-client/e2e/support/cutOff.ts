import type { Page } from "@playwright/test";

/** The texts that stick out of the window, of their button, or of a box that clips or scrolls. */
export function cutOffTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const withAncestors = (element: Element | null): Element[] =>
      element ? [element, ...withAncestors(element.parentElement)] : [];
    const isForScreenReaders = (box: Element) => getComputedStyle(box).clipPath === "inset(50%)";
    const confines = (box: Element) =>
      getComputedStyle(box).overflowX !== "visible" || box.matches("html, .button, .card, label");

    function isCutOff(text: Node): boolean {
      const element = text.parentElement;
      const boxes = withAncestors(element);
      if (!element?.checkVisibility() || boxes.some(isForScreenReaders)) return false;
      // Facts that do not fit drop out whole, on purpose.
      if (element.matches(".facts > :not(:first-child)")) return false;
      const range = document.createRange();
      range.selectNode(text);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      // A font's box is taller than a tight line.
      const slack = Number.parseFloat(getComputedStyle(element).fontSize) / 2;
      return boxes.filter(confines).some((box) => {
        const edge = box.getBoundingClientRect();
        const beside = left < edge.left - 1 || right > edge.right + 1;
        return beside || top < edge.top - slack || bottom > edge.bottom + slack;
      });
    }

    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts.filter(isCutOff).flatMap(({ nodeValue }) => nodeValue?.trim() || []);
  });
}
