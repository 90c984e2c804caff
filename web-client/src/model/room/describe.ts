import { andList, formatClock, joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { Identity } from "../net/racer";
import type { MemberView, RoomView, Settings } from "../net/wire";

type Named = Pick<Identity, "name"> & Partial<Identity>;

/** A racer's name in a sentence. People race their own ghosts, so a ghost is called one. */
export function displayName({ name, ghost }: Named): string {
  return ghost
    ? t(
        {
          message: "{name}’s ghost",
          comment: "A recorded racer, replayed as a rival. Fills {name} in other messages.",
        },
        { name },
      )
    : name;
}

/** "Ana", "Ana and Ben", "Ana, Ben and 3 others". */
export function listNames(people: readonly Named[], you?: string): string {
  const yourself = t({
    message: "you",
    context: "in a list of names",
    comment:
      "Part of {names} in “Waiting for {names}”, “Racing: {names}” and “A tie between {names}”",
  });
  const names = people.map((who) => (you && who.id === you ? yourself : displayName(who)));
  if (names.length <= 3) return andList(names);
  const others = t(
    {
      message: "{count, plural, one {# other} other {# others}}",
      comment: "Ends a list of names: Ana, Ben and 3 others",
    },
    { count: names.length - 2 },
  );
  return andList([...names.slice(0, 2), others]);
}

export function describeSettings(settings: Settings): string {
  const { width, height, format, count, deal, depth, timeLimitSeconds } = settings;
  const size = `${width}×${height}`;
  const boards = {
    single: t({ message: "{size} board", comment: "{size} is such as 4×4" }, { size }),
    marathon: t("Marathon of {count, plural, one {# board} other {# boards}}, {size}", {
      count,
      size,
    }),
    relay: t("Relay from {size} down to 2×2", { size }),
  };
  const deals = {
    random: undefined,
    walk: t(
      {
        message: "shuffled by {depth, plural, one {# move} other {# moves}}",
        comment:
          "This and the next messages follow each other in a line: 4×4 board · blind · 2:00 limit",
      },
      { depth },
    ),
    classic: t("tiles reversed"),
    custom: t("a chosen board"),
  };
  const time = formatClock(timeLimitSeconds * 1000, 0);
  const limit = timeLimitSeconds > 0 && t("{time} limit", { time });
  const game = [
    settings.goal === "moves" && t("fewest moves"),
    settings.blind && t({ message: "blind", comment: "A game with the tiles hidden" }),
  ];
  const evening = describeMatch(settings) ?? describeSeries(settings);
  return joinFacts([boards[format], deals[deal], ...game, evening, limit]);
}

function describeSeries({ series, rounds, teams }: Settings): string | undefined {
  return {
    none: undefined,
    points:
      teams > 0
        ? t(
            "points over {rounds, plural, one {# round} other {# rounds}}, in {teams, plural, one {# team} other {# teams}}",
            { rounds, teams },
          )
        : t("points over {rounds, plural, one {# round} other {# rounds}}", { rounds }),
    average: t(
      {
        message: "average of {rounds, number}",
        comment: "The best mean time over so many rounds wins",
      },
      { rounds },
    ),
    knockout: t("knockout in {rounds, plural, one {# round} other {# rounds}}", { rounds }),
  }[series];
}

export function describeMatch({ winsNeeded }: Settings): string | undefined {
  return winsNeeded > 1
    ? t("first to {winsNeeded, plural, one {# win} other {# wins}}", { winsNeeded })
    : undefined;
}

export const describeRacers = (count: number) =>
  t("{count, plural, one {# racer} other {# racers}}", { count });

export function describeAudience(room: RoomView): string | undefined {
  const named = room.members.filter(({ role, connected }) => role === "spectator" && connected);
  const audience = room.spectators + named.length;
  return audience > 0
    ? t(
        { message: "{audience, number} watching", comment: "How many spectators there are" },
        { audience },
      )
    : undefined;
}

/** "Race 3", both while it runs and once the room has counted it. */
export function raceLabel({ races, played, daily }: RoomView, race?: { id: string }): string {
  if (daily) return t("Daily board");
  const number = races.find(({ id }) => id === race?.id)?.number ?? played + 1;
  return t("Race {number}", { number });
}

/** Who the next race is waiting for, told to the member `you`. */
export function describeWait(members: readonly MemberView[], you?: string): string {
  const players = members.filter(({ role }) => role === "player");
  const isYou = ([first, second]: MemberView[]) => you && first?.id === you && !second;
  if (players.length < 2)
    return isYou(players) ? t("Waiting for friends to join") : t("Waiting for racers");
  const late = players.filter(({ ready, connected }) => connected && !ready);
  const away = players.filter(({ connected }) => !connected);
  if (away.length > 0 && (late.length === 0 || players.length - away.length < 2)) {
    return t("Waiting for {names} to come back", { names: listNames(away) });
  }
  if (late.length === 0) return t("Waiting for the host to start");
  if (isYou(late)) return t("Everyone is waiting for you");
  if (late.length + away.length === players.length)
    return t("The race starts when everyone is ready");
  return t("Waiting for {names}", { names: listNames(late, you) });
}
