const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;

let first: MouseEvent | undefined;
let byTouch = false;

/**
 * Swallows the second half of a double click that begins with `click`, wherever it lands. By then
 * the first half may have put another button under the pointer.
 */
export function ignoreSecondClick(click: MouseEvent): void {
  // A click made with the keyboard counts none.
  if (click.detail === 0) return;
  first = click;
  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", swallowIfSecond, true);
}

function notePointer({ pointerType }: PointerEvent): void {
  byTouch = pointerType === "touch";
}

function swallowIfSecond(click: MouseEvent): void {
  if (!first || click.detail === 0) return;
  if (click.detail > 1 || (byTouch && isDoubleTap(first, click))) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = undefined;
  }
}

/** Browsers count a mouse's clicks, but not all of them count taps. */
function isDoubleTap(one: MouseEvent, two: MouseEvent): boolean {
  const apart = Math.hypot(two.clientX - one.clientX, two.clientY - one.clientY);
  return two.timeStamp - one.timeStamp < DOUBLE_TAP_MS && apart < DOUBLE_TAP_PIXELS;
}
