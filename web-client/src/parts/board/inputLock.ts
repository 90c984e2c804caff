/** Long enough for fingers at full speed to notice that they have won. */
const LOCK_MS = 700;
const LOCKED_EVENTS = ["keydown", "keyup", "click"] as const;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Swallows keys and clicks for a moment, so that a stray one does not start the next thing. */
export function lockAfterSolve(): void {
  document.documentElement.dataset.locked = "";
  for (const type of LOCKED_EVENTS) addEventListener(type, swallow, true);
  clearTimeout(timer);
  timer = setTimeout(unlock, LOCK_MS);
}

function unlock(): void {
  delete document.documentElement.dataset.locked;
  for (const type of LOCKED_EVENTS) removeEventListener(type, swallow, true);
}

function swallow(event: KeyboardEvent | MouseEvent): void {
  const forTheBrowser = "key" in event && /^(Tab|F\d+)$/.test(event.key);
  if (forTheBrowser || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
