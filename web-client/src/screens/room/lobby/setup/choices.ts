import type { Settings } from "../../../../model/net/wire";
import { t } from "../../../../ui/i18n";

/** One of a few ways to play, and the settings that make it so. */
export interface Way {
  readonly name: string;
  readonly note: string;
  readonly settings: Partial<Settings>;
}

export const GAMES = {
  fastest: {
    name: t({ message: "Fastest", comment: "A kind of game" }),
    note: t("The first to solve it wins."),
    settings: { goal: "time", blind: false },
  },
  moves: {
    name: t("Fewest moves"),
    note: t("Take your time: the shortest solve wins."),
    settings: { goal: "moves", blind: false },
  },
  blind: {
    name: t({ message: "Blind", comment: "A game with the tiles hidden" }),
    note: t("Look as long as you dare. Your first move hides the tiles."),
    settings: { goal: "time", blind: true },
  },
} satisfies Record<string, Way>;

export const EVENINGS = {
  none: {
    name: t("Single races"),
    note: t("Each race stands alone."),
    settings: { series: "none", winsNeeded: 1 },
  },
  match: {
    name: t({ message: "Match", comment: "A contest to a number of wins" }),
    note: t("The first to win a number of races."),
    settings: { series: "none", winsNeeded: 3 },
  },
  points: {
    name: t("Points"),
    note: t("Everyone who finishes scores, alone or in teams."),
    settings: { series: "points" },
  },
  average: {
    name: t("Average"),
    note: t("The best mean time. From five rounds on, your best and worst are dropped."),
    settings: { series: "average" },
  },
  knockout: {
    name: t({ message: "Knockout", comment: "A series by elimination" }),
    note: t("The last go out each round, until one is left."),
    settings: { series: "knockout" },
  },
} satisfies Record<string, Way>;

export function gameOf({ goal, blind }: Settings): Way {
  if (goal === "moves") return GAMES.moves;
  return blind ? GAMES.blind : GAMES.fastest;
}

export const eveningOf = ({ series, winsNeeded }: Settings): Way =>
  winsNeeded > 1 ? EVENINGS.match : EVENINGS[series];
