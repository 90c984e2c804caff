import { formatClock, joinFacts, plural } from "../../ui/format";
import type { Identity } from "../net/racer";
import type { MemberView, RoomView, Settings } from "../net/wire";

type Named = Pick<Identity, "name"> & Partial<Identity>;

/** Keeps a right-to-left name from reordering the sentence around it. */
const isolated = (name: string) =>
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;

/** A racer's name in a sentence. People race their own ghosts, so a ghost is called one. */
export function displayName({ name, ghost }: Named): string {
  return ghost ? `${isolated(name)}’s ghost` : isolated(name);
}

/** "Ana", "Ana and Ben", "Ana, Ben and 3 others". */
export function listNames(people: readonly Named[], you?: string): string {
  const names = people.map((who) => (you && who.id === you ? "you" : displayName(who)));
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

export function describeSettings(settings: Settings): string {
  const { width, height, format, count, deal, depth, timeLimitSeconds } = settings;
  const size = `${width}×${height}`;
  const boards = {
    single: `${size} board`,
    marathon: `Marathon of ${count} boards, ${size}`,
    relay: `Relay from ${size} down to 2×2`,
  };
  const deals = {
    random: undefined,
    walk: `shuffled by ${plural(depth, "move")}`,
    classic: "tiles reversed",
    custom: "a chosen board",
  };
  const limit = timeLimitSeconds > 0 && `${formatClock(timeLimitSeconds * 1000, 0)} limit`;
  const game = [settings.goal === "moves" && "fewest moves", settings.blind && "blind"];
  const evening = describeMatch(settings) ?? describeSeries(settings);
  return joinFacts([boards[format], deals[deal], ...game, evening, limit]);
}

function describeSeries({ series, rounds, teams }: Settings): string | undefined {
  return {
    none: undefined,
    points: `points over ${rounds} rounds${teams > 0 ? `, in ${teams} teams` : ""}`,
    average: `average of ${rounds}`,
    knockout: `knockout in ${rounds} rounds`,
  }[series];
}

export function describeMatch({ winsNeeded }: Settings): string | undefined {
  return winsNeeded > 1 ? `first to ${winsNeeded} wins` : undefined;
}

export function describeAudience(room: RoomView): string | undefined {
  const named = room.members.filter(({ role, connected }) => role === "spectator" && connected);
  const audience = room.spectators + named.length;
  return audience > 0 ? `${audience} watching` : undefined;
}

/** "Race 3", both while it runs and once the room has counted it. */
export function raceLabel({ races, played, daily }: RoomView, race?: { id: string }): string {
  if (daily) return "Daily board";
  return `Race ${races.find(({ id }) => id === race?.id)?.number ?? played + 1}`;
}

/** Who the next race is waiting for, told to the member `you`. */
export function describeWait(members: readonly MemberView[], you?: string): string {
  const players = members.filter(({ role }) => role === "player");
  const isYou = ([first, second]: MemberView[]) => you && first?.id === you && !second;
  if (players.length < 2)
    return isYou(players) ? "Waiting for friends to join" : "Waiting for racers";
  const late = players.filter(({ ready, connected }) => connected && !ready);
  const away = players.filter(({ connected }) => !connected);
  if (away.length > 0 && (late.length === 0 || players.length - away.length < 2)) {
    return `Waiting for ${listNames(away)} to come back`;
  }
  if (late.length === 0) return "Waiting for the host to start";
  if (isYou(late)) return "Everyone is waiting for you";
  if (late.length + away.length === players.length) return "The race starts when everyone is ready";
  return `Waiting for ${listNames(late, you)}`;
}
