import type { LiveRace } from "../net/liveRace";
import { isolated } from "../room/describe";
import { formatTime } from "../ui/format";
import type { Row } from "./standings";

/** How the race stands, or how it ended, told to the member `you`. */
export function headline(race: LiveRace, [first, second]: readonly Row[], you?: string): string {
  const ending = race.ending.value;
  if (!first || (ending && first.place !== 1)) return "Nobody finished";

  const { id, name } = first.racer.who;
  const does = (verb: string) => (id === you ? `You ${verb}` : `${isolated(name)} ${verb}s`);
  if (first.timeMs === undefined) {
    if (!second) return `${isolated(name)} races alone`;
    return second.rank === first.rank ? "Neck and neck" : does("lead");
  }
  if (ending?.champion === id) return `${does("win")} the match`;
  if (second?.timeMs === undefined)
    return `${does(second ? "win" : "solve")}${second ? "" : " it"} in ${formatTime(first.timeMs)}`;

  const margin = second.timeMs - first.timeMs;
  if (margin === 0) return `${does("win")} by a hair`;
  return `${does("win")} by ${formatTime(margin, margin < 100 ? 3 : margin < 1_000 ? 2 : 1)}`;
}
