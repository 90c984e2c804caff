import type { Area } from "../../ui/useArea";

/** How a number of boards share an area. Lengths are in pixels. */
export interface Fit {
  /** Words beside the board, in full under it, just a name under it, or none. */
  readonly look: "beside" | "under" | "brief" | "bare";
  readonly columns: number;
  readonly side: number;
  readonly gap: number;
}

/** What each look adds to a board's height. racers.css keeps within these. */
export const CAPTION = { beside: 22, under: 58, brief: 28, bare: 7 };
const GAP = { beside: 10, under: 16, brief: 10, bare: 6 };
const SMALLEST = { beside: 72, under: 128, brief: 60, bare: 44 };
const WORDS_BESIDE = 180;
/** A phone's standings are too short to name a crowd, so its boards keep their names. */
const NARROWEST_BARE = 640;

function grid({ width, height }: Area, count: number, look: Fit["look"], largest: number): Fit {
  const gap = GAP[look];
  const fitOf = (columns: number): Fit => {
    const rows = Math.ceil(count / columns);
    const across = (width + gap) / columns - gap - (look === "beside" ? WORDS_BESIDE : 0);
    const down = (height + gap) / rows - gap - CAPTION[look];
    return { look, columns, gap, side: Math.floor(Math.min(across, down, largest)) };
  };
  const choices = Array.from({ length: look === "beside" ? 1 : count }, (_, i) => fitOf(i + 1));
  return choices.reduce((best, fit) => (fit.side >= best.side ? fit : best), fitOf(1));
}

/** The largest boards that all fit, with full captions where that leaves them a good size. */
function fitAll(area: Area, count: number, largest: number): Fit {
  const under = grid(area, count, "under", largest);
  return under.side >= SMALLEST.under ? under : grid(area, count, "brief", largest);
}

/** Every board on a stage. Where they would be too small to read, they run on below the area. */
export function fitStage(area: Area, count: number, scrolls = true): Fit {
  const fit = fitAll(area, count, Infinity);
  if (fit.side >= SMALLEST.brief) return fit;
  const bare = grid(area, count, "bare", Infinity);
  if (!scrolls || (bare.side >= SMALLEST.bare && area.width >= NARROWEST_BARE)) return bare;
  const columns = Math.max(1, Math.floor((area.width + fit.gap) / (SMALLEST.brief + fit.gap)));
  return {
    ...fit,
    columns,
    side: Math.max(0, Math.floor((area.width + fit.gap) / columns - fit.gap)),
  };
}

const LARGEST_RIVAL = 220;

/** As many rivals as fit beside a racer's own board, which may be none. */
export function fitRivals(area: Area, count: number): Fit & { shown: number } {
  const beside = grid(area, count, "beside", LARGEST_RIVAL);
  if (beside.side >= SMALLEST.beside) return { ...beside, shown: count };
  for (let shown = count; shown > 0; shown--) {
    const fit = fitAll(area, shown, LARGEST_RIVAL);
    if (fit.side >= SMALLEST.brief) return { ...fit, shown };
  }
  return { ...beside, shown: 0 };
}
