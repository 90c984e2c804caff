import type { Settings } from "../../../../model/net/wire";

/** One of a few ways to play, and the settings that make it so. */
export interface Way {
  readonly name: string;
  readonly note: string;
  readonly settings: Partial<Settings>;
}

export const GAMES = {
  fastest: {
    name: "Fastest",
    note: "The first to solve it wins.",
    settings: { goal: "time", blind: false },
  },
  moves: {
    name: "Fewest moves",
    note: "Take your time: the shortest solve wins.",
    settings: { goal: "moves", blind: false },
  },
  blind: {
    name: "Blind",
    note: "Look as long as you dare. Your first move hides the tiles.",
    settings: { goal: "time", blind: true },
  },
} satisfies Record<string, Way>;

export const EVENINGS = {
  none: {
    name: "Single races",
    note: "Each race stands alone.",
    settings: { series: "none", winsNeeded: 1 },
  },
  match: {
    name: "Match",
    note: "The first to win a number of races.",
    settings: { series: "none", winsNeeded: 3 },
  },
  points: {
    name: "Points",
    note: "Everyone who finishes scores, alone or in teams.",
    settings: { series: "points" },
  },
  average: {
    name: "Average",
    note: "The best mean time. From five rounds on, your best and worst are dropped.",
    settings: { series: "average" },
  },
  knockout: {
    name: "Knockout",
    note: "The last go out each round, until one is left.",
    settings: { series: "knockout" },
  },
} satisfies Record<string, Way>;

export function gameOf({ goal, blind }: Settings): Way {
  if (goal === "moves") return GAMES.moves;
  return blind ? GAMES.blind : GAMES.fastest;
}

export const eveningOf = ({ series, winsNeeded }: Settings): Way =>
  winsNeeded > 1 ? EVENINGS.match : EVENINGS[series];
