import type { Hints } from "../../model/hint/Hints";
import { currentAverage } from "../../model/history/averages";
import { tableTime } from "../../model/history/describe";
import { solveHistory } from "../../model/history/SolveHistory";
import { countedTimes, isNewBest } from "../../model/history/statistics";
import { preferences } from "../../model/preferences/preferences";
import { formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import { finalTime } from "./attempt";
import type { Practice } from "./Practice";
import type { Game } from "./setup";
import { useShortest } from "./useShortest";

/** The one thing worth saying about the attempt now. */
export function Note({ practice, hints }: { practice: Practice; hints: Hints }) {
  const solves = practice.solves.value;
  const solve = practice.finished.value && solves.findLast(({ id }) => id === practice.id.value);
  const isBest = solve && isNewBest(solve, solves);
  const byMoves = practice.finished.value && practice.game.value.goal === "moves";
  return (
    <p class={`practice-note ${isBest ? "practice-best" : ""}`} role="status">
      {isBest && `${t("A new personal best!")} `}
      {hints.shown.value?.text ??
        (byMoves ? <FewestMoves key={practice.id.value} practice={practice} /> : stateOf(practice))}
    </p>
  );
}

function FewestMoves({ practice }: { practice: Practice }) {
  const { course, seq } = practice.attempt.value.position;
  const shortest = useShortest(course, seq);
  const result = t("Solved in {count, plural, one {# move} other {# moves}}.", { count: seq });
  return `${result} ${shortest} ${caveatOf(practice) ?? ""}`;
}

const HOW_TO_START = {
  click: t("The clock starts at your first move."),
  hover: t("Rest the pointer on the gap to take it. The clock starts at your first move."),
};

function stateOf(practice: Practice): string {
  if (practice.scripted.value) return t("Playing the pasted moves…");
  const caveat = caveatOf(practice);
  if (!practice.finished.value) {
    return caveat ?? (practice.started.value ? "" : adviceOf(practice.game.value));
  }
  const timeMs = finalTime(practice.attempt.value);
  if (!timeMs) return t("Solved at the first move, which is too short to time.");
  const result = t("Solved in {time}.", { time: formatTime(timeMs) });
  const average = currentAverage(countedTimes(practice.solves.value), 5);
  if (caveat || average === undefined) return `${result} ${caveat ?? ""}`;
  return `${result} ${t("Your ao5 is {average}.", { average: tableTime(average) })}`;
}

function adviceOf({ goal, blind }: Game): string {
  if (blind) return t("Study the board. Your first move hides the tiles.");
  return goal ? t("Take your time. Only the moves count.") : HOW_TO_START[preferences.mouse.value];
}

function caveatOf(practice: Practice): string | undefined {
  if (practice.hinted.value) return t("With a hint, it counts for no best.");
  if (practice.game.value.deal.kind === "custom") return t("A pasted board counts for no best.");
  if (practice.retried.value) return t("A retry counts for no best.");
  return solveHistory().kept.value ? undefined : t("This browser is not keeping your history.");
}
