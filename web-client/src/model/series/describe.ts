import { andList, formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import type {
  MemberView,
  RoomView,
  SeriesKind,
  SeriesRow,
  SeriesView,
  Settings,
} from "../net/wire";
import { displayName, listNames } from "../room/describe";

const TEAMS = [
  t({
    message: "Foxes",
    comment: "A team, as are Bees, Frogs and Whales. Fills {team} in other messages.",
  }),
  t("Bees"),
  t("Frogs"),
  t("Whales"),
];

/** Teams are numbered from 1 to 4. */
export const teamName = (team: number) => TEAMS[team - 1] ?? "";

export function describeScore(kind: SeriesKind, score: number | undefined): string {
  if (score === undefined) return "–";
  if (kind === "average") return formatTime(score);
  return kind === "knockout"
    ? t("{score, plural, one {# round} other {# rounds}}", { score })
    : t("{score, plural, one {# point} other {# points}}", { score });
}

/** The places that the last round gained, or lost if it is negative. */
export function placesGained({ place, previousPlace }: SeriesRow): number {
  return place && previousPlace ? previousPlace - place : 0;
}

/** "After round 2 of 5". */
export function describeProgress({ round, over }: SeriesView, { rounds }: Settings): string {
  if (over) return t("After {round, plural, one {# round} other {# rounds}}", { round });
  return round === 0
    ? t("Round 1 of {rounds, number} is next", { rounds })
    : t("After round {round} of {rounds, number}", { round, rounds });
}

/** Who won a series that is over, told to the member `you`. With teams, a team wins. */
export function describeWinners({ table, teams }: SeriesView, you?: string): string {
  const bestTeams = teams.filter(({ place }) => place === 1);
  if (bestTeams.length > 0) {
    const team = andList(bestTeams.map(({ team }) => teamName(team)));
    return bestTeams.length > 1
      ? t("The {teams} share the evening", { teams: team })
      : t("The {team} win the evening", { team });
  }
  const best = table.filter(({ place }) => place === 1);
  const [first, second] = best;
  if (!first) return t("Nobody has a score");
  if (second) return t("A tie between {names}", { names: listNames(best, you) });
  return first.id === you
    ? t("You win the evening")
    : t("{name} wins the evening", { name: displayName(first) });
}

/** The members less the players who must watch the rounds of a knockout. */
export function stillIn({ members, series, settings }: RoomView): MemberView[] {
  return members.filter(({ id }) => !whyWatching(series, settings, id));
}

/** Why the player `you` is not dealt into the rounds of a knockout, if that is so. */
export function whyWatching(
  series: SeriesView | undefined,
  { series: kind }: Settings,
  you: string | undefined,
): string | undefined {
  if (!you || !series || kind !== "knockout" || series.round === 0 || series.over) return undefined;
  const row = series.table.find(({ id }) => id === you);
  if (!row) return t("This knockout began without you, so you watch until it ends.");
  if (!row.out) return undefined;
  return t("You went out in round {round}, so you watch until the knockout ends.", {
    round: (row.score ?? 0) + 1,
  });
}
