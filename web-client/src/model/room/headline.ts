import { formatTime, plural } from "../../ui/format";
import type { LiveRace } from "../net/liveRace";
import { displayName } from "./describe";
import type { Row } from "./standings";

/** In two parts, so that a narrow screen can cut a long name short and keep the news. */
export type Headline = readonly [subject: string, news: string];

/** How the race stands, or how it ended, told to the member `you`. */
export function headline(race: LiveRace, [first, second]: readonly Row[], you?: string): Headline {
  const ending = race.ending.value;
  if (!first || (ending && first.place !== 1)) return ["Nobody", " finished"];
  if (first.secret) return ["Fewest moves", " wins"];

  const { who } = first.racer;
  const says = (verb: string, rest = ""): Headline =>
    who.id === you ? ["You", ` ${verb}${rest}`] : [displayName(who), ` ${verb}s${rest}`];

  if (first.awaitingPlace)
    return second?.awaitingPlace ? ["Photo", " finish"] : says("solve", " it");
  if (first.timeMs === undefined) {
    if (!second) return says("race", " alone");
    return second.rank === first.rank ? ["Neck", " and neck"] : says("lead");
  }
  if (ending?.champion === who.id) return says("win", " the match");
  if (race.rules.value.goal === "moves") {
    const tied = second?.place !== undefined && second.moves === first.moves;
    return says("win", ` in ${plural(first.moves, "move")}${tied ? ", by being faster" : ""}`);
  }
  if (!second) return says("solve", ` it in ${formatTime(first.timeMs)}`);
  if (second.timeMs === undefined) return says("win", ` in ${formatTime(first.timeMs)}`);
  return says("win", ` by ${describeMargin(first.timeMs, second.timeMs)}`);
}

/** The difference of the times as they are shown, so that the headline agrees with the table. */
function describeMargin(firstMs: number, secondMs: number): string {
  const hundredths = Math.floor(secondMs / 10) - Math.floor(firstMs / 10);
  return hundredths > 0 ? formatTime(hundredths * 10) : "a hair";
}
