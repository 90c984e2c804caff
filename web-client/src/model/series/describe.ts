import { formatTime, plural } from "../../ui/format";
import type {
  MemberView,
  RoomView,
  SeriesKind,
  SeriesRow,
  SeriesView,
  Settings,
} from "../net/wire";
import { displayName, listNames } from "../room/describe";

const TEAMS = ["Foxes", "Bees", "Frogs", "Whales"];

/** Teams are numbered from 1. */
export const teamName = (team: number) => TEAMS[team - 1] ?? `Team ${team}`;

export function describeScore(kind: SeriesKind, score: number | undefined): string {
  if (score === undefined) return "–";
  if (kind === "average") return formatTime(score);
  return plural(score, kind === "knockout" ? "round" : "point");
}

/** The places that the last round gained, or lost if it is negative. */
export function placesGained({ place, previousPlace }: SeriesRow): number {
  return place && previousPlace ? previousPlace - place : 0;
}

/** "After round 2 of 5". */
export function describeProgress({ round, over }: SeriesView, { rounds }: Settings): string {
  if (over) return `After ${plural(round, "round")}`;
  return round === 0 ? `Round 1 of ${rounds} is next` : `After round ${round} of ${rounds}`;
}

/** Who won a series that is over, told to the member `you`. With teams, a team wins. */
export function describeWinners({ table, teams }: SeriesView, you?: string): string {
  const bestTeams = teams.filter(({ place }) => place === 1);
  if (bestTeams.length > 0) {
    const names = listNames(bestTeams.map(({ team }) => ({ name: teamName(team) })));
    return `The ${names} ${bestTeams.length > 1 ? "share" : "win"} the evening`;
  }
  const best = table.filter(({ place }) => place === 1);
  const [first, second] = best;
  if (!first) return "Nobody has a score";
  if (second) return `A tie between ${listNames(best, you)}`;
  return first.id === you ? "You win the evening" : `${displayName(first)} wins the evening`;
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
  if (!row) return "This knockout began without you, so you watch until it ends.";
  if (!row.out) return undefined;
  return `You went out in round ${(row.score ?? 0) + 1}, so you watch until the knockout ends.`;
}
