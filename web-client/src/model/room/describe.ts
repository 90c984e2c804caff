import { formatClock, joinFacts, plural } from "../../ui/format";
import type { Identity } from "../net/racer";
import type { RoomView, Settings } from "../net/wire";

/** Keeps a right-to-left name from reordering the sentence around it. */
const isolated = (name: string) =>
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;

/** A racer's name in a sentence. People race their own ghosts, so a ghost is called one. */
export function displayName({ name, ghost }: Pick<Identity, "name" | "ghost">): string {
  return ghost ? `${isolated(name)}’s ghost` : isolated(name);
}

/** "Ana", "Ana and Ben", "Ana, Ben and 3 others". */
export function listNames(people: readonly Identity[], you?: string): string {
  const names = people.map((who) => (who.id === you ? "you" : displayName(who)));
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
    walk: `${plural(depth, "move")} from solved`,
    classic: "tiles reversed",
    custom: "a chosen board",
  };
  const limit = timeLimitSeconds > 0 && `${formatClock(timeLimitSeconds * 1000, 0)} limit`;
  return joinFacts([boards[format], deals[deal], describeMatch(settings), limit]);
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
export function raceLabel({ races, played }: RoomView, race: { id: string }): string {
  return `Race ${races.find(({ id }) => id === race.id)?.number ?? played + 1}`;
}
