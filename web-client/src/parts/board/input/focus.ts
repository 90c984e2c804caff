const FIELDS = 'input, textarea, select, [contenteditable], [role="slider"]';
const BUTTONS = "button, a[href], summary";

export function isField(target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  // A dialog that has just closed may keep the focus until the next frame.
  return target.closest(FIELDS) !== null && target.closest("dialog:not([open])") === null;
}

/** Whether Space or Enter would activate it. */
export function isButton(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(BUTTONS) !== null;
}

export function dialogIsOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Takes the focus without showing the ring, which only Tab users need. */
export function focusQuietly(grid: HTMLElement): void {
  if (document.activeElement === grid) return;
  grid.dataset.quiet = "";
  grid.focus({ preventScroll: true });
}

/** Makes a board ready for keys, unless the player is in the middle of something else. */
export function offerFocus(grid: HTMLElement): void {
  if (!isField(document.activeElement) && !dialogIsOpen()) focusQuietly(grid);
}
