import type { Outcome, Plan, Side } from "./duel.ts";

export const ROUND_TRIPS_MS = [0, 50, 200, 400];
export const LEADS_MS = [0, 25, 50, 100, 200, 300, 400];
/** The lead that the tables are about. It gets five times the races of the others. */
export const MAIN_LEAD_MS = 100;
const RACES_A_SIDE = 40;

/** All the races over one link, with the credit or without. */
export interface Series {
  roundTripMs: number;
  credit: boolean;
  outcomes: Outcome[];
}

/** The races of one series in a random order. Each side is the faster in half of them. */
export function plans(scale: number): Plan[] {
  return LEADS_MS.flatMap((leadMs) => {
    const length = Math.ceil(RACES_A_SIDE * scale * (leadMs === MAIN_LEAD_MS ? 5 : 1));
    const sides: Side[] = ["near", "far"];
    return sides.flatMap((faster) => Array.from({ length }, () => ({ faster, leadMs })));
  })
    .map((plan) => ({ plan, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ plan }) => plan);
}

/** How often the faster solver won at a lead: on either side, or on the one given. */
export function score({ outcomes }: Series, leadMs: number, side?: Side) {
  const races = outcomes.filter(
    (race) => race.leadMs === leadMs && race.faster === (side ?? race.faster),
  );
  const won = races.filter(({ fasterWon }) => fasterWon).length;
  return { won, of: races.length, share: won / races.length };
}
