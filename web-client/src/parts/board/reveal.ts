/** The winning tile lands, and the solved board is seen, before anything vanishes. */
const PAUSE_MS = 220;
const STAGGER_MS = 720;
const VANISH_MS = 260;

/** From a win until its picture has been seen whole for a moment. */
export const REVEAL_MS = 1600;

/** How much of `tile` is left, from 1 to 0, at `elapsed` ms after the win. They go in order. */
export function leftOfTile(tile: number, tiles: number, elapsed: number): number {
  const start = PAUSE_MS + (STAGGER_MS * (tile - 1)) / (tiles - 1);
  const gone = Math.min(1, Math.max(0, (elapsed - start) / VANISH_MS));
  return 1 - gone * gone;
}
