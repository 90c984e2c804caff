import { type Signal, signal } from "@preact/signals";
import type { Picture } from "./crop";
import { ownPicture } from "./ownPicture";

type PendingPicture = Signal<Picture | undefined>;

/** Each takes 9 MB, and a page shows two at most: its race's, and the sample in the preferences. */
const KEPT = 3;

const landscapes = new Map<string, PendingPicture>();
const awaited: PendingPicture[] = [];
let painter: Worker | undefined;

/** The player's own image if they chose one, else the landscape of `seed` once it is painted. Reactive. */
export function pictureFor(seed: string): Picture | undefined {
  return ownPicture.value ?? (landscapes.get(seed) ?? requestLandscape(seed)).value;
}

/**
 * Landscapes are painted in a worker, as one takes several frames and a rival may win in the middle
 * of the player's solve. Start it ahead of need, while the connection is known to work.
 */
export function startPainter(): Worker {
  if (painter) return painter;
  painter = new Worker(new URL("./landscape/worker.ts", import.meta.url), { type: "module" });
  painter.onmessage = ({ data }: MessageEvent<ImageBitmap>) => {
    const pending = awaited.shift();
    if (pending) pending.value = data;
  };
  // Boards do without a picture, and the next one that is asked for starts afresh.
  painter.onerror = () => {
    painter?.terminate();
    painter = undefined;
    awaited.length = 0;
    landscapes.clear();
  };
  return painter;
}

function requestLandscape(seed: string): PendingPicture {
  const pending: PendingPicture = signal(undefined);
  awaited.push(pending);
  startPainter().postMessage(seed);
  landscapes.set(seed, pending);
  for (const old of [...landscapes.keys()].slice(0, -KEPT)) landscapes.delete(old);
  return pending;
}
