import { formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { LiveRace } from "../net/liveRace";
import { displayName } from "./describe";
import type { Row } from "./standings";

export interface Headline {
  readonly text: string;
  /** The name in it, which a narrow screen cuts short to keep the news. */
  readonly name?: string;
}

/** How the race stands, or how it ended, told to the member `you`. */
export function headline(race: LiveRace, [first, second]: readonly Row[], you?: string): Headline {
  const ending = race.ending.value;
  if (!first || (ending && first.place !== 1)) return { text: t("Nobody finished") };
  if (first.secret) return { text: t("Fewest moves wins") };

  const { racer, moves, timeMs } = first;
  const name = displayName(racer.who);
  const says = (yours: string, theirs: string): Headline =>
    racer.who.id === you ? { text: yours } : { text: theirs, name };

  if (first.awaitingPlace) {
    if (second?.awaitingPlace)
      return { text: t({ message: "Photo finish", comment: "Too close to call yet" }) };
    return says(
      t({ message: "You solve it", comment: "A headline: it has just happened" }),
      t("{name} solves it", { name }),
    );
  }
  if (timeMs === undefined) {
    if (!second) return says(t("You race alone"), t("{name} races alone", { name }));
    if (second.rank === first.rank)
      return { text: t({ message: "Neck and neck", comment: "The leaders are level" }) };
    return says(t("You lead"), t("{name} leads", { name }));
  }
  if (ending?.champion === racer.who.id)
    return says(t("You win the match"), t("{name} wins the match", { name }));
  if (race.rules.value.goal === "moves") {
    const tied = second?.place !== undefined && second.moves === moves;
    return tied
      ? says(
          t("You win in {moves, plural, one {# move} other {# moves}}, by being faster", { moves }),
          t("{name} wins in {moves, plural, one {# move} other {# moves}}, by being faster", {
            name,
            moves,
          }),
        )
      : says(
          t("You win in {moves, plural, one {# move} other {# moves}}", { moves }),
          t("{name} wins in {moves, plural, one {# move} other {# moves}}", { name, moves }),
        );
  }

  const time = formatTime(timeMs);
  if (!second)
    return says(
      t("You solve it in {time}", { time }),
      t("{name} solves it in {time}", { name, time }),
    );
  if (second.timeMs === undefined)
    return says(t("You win in {time}", { time }), t("{name} wins in {time}", { name, time }));

  // The difference of the times as they are shown, so that the headline agrees with the table.
  const hundredths = Math.floor(second.timeMs / 10) - Math.floor(timeMs / 10);
  if (hundredths <= 0) return says(t("You win by a hair"), t("{name} wins by a hair", { name }));
  const margin = formatTime(hundredths * 10);
  return says(
    t(
      { message: "You win by {margin}", comment: "{margin} is a time, such as 0.42 s" },
      { margin },
    ),
    t("{name} wins by {margin}", { name, margin }),
  );
}
