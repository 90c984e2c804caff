import type { Hints } from "../../model/hint/Hints";
import { currentAverage } from "../../model/history/averages";
import { tableTime } from "../../model/history/describe";
import { solveHistory } from "../../model/history/SolveHistory";
import { countedTimes, isNewBest } from "../../model/history/statistics";
import { preferences } from "../../model/preferences/preferences";
import { formatTime, plural } from "../../ui/format";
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
      {isBest && "A new personal best! "}
      {hints.shown.value?.text ??
        (byMoves ? <FewestMoves key={practice.id.value} practice={practice} /> : stateOf(practice))}
    </p>
  );
}

function FewestMoves({ practice }: { practice: Practice }) {
  const { course, seq } = practice.attempt.value.position;
  const shortest = useShortest(course, seq);
  return `Solved in ${plural(seq, "move")}. ${shortest} ${caveatOf(practice) ?? ""}`;
}

const HOW_TO_START = {
  click: "The clock starts at your first move.",
  hover: "Rest the pointer on the gap to take it. The clock starts at your first move.",
};

function stateOf(practice: Practice): string {
  if (practice.scripted.value) return "Playing the pasted moves…";
  const caveat = caveatOf(practice);
  if (!practice.finished.value) {
    return caveat ?? (practice.started.value ? "" : adviceOf(practice.game.value));
  }
  const timeMs = finalTime(practice.attempt.value);
  if (!timeMs) return "Solved at the first move, which is too short to time.";
  const result = `Solved in ${formatTime(timeMs)}.`;
  const average = currentAverage(countedTimes(practice.solves.value), 5);
  return `${result} ${caveat ?? (average === undefined ? "" : `Your ao5 is ${tableTime(average)}.`)}`;
}

function adviceOf({ goal, blind }: Game): string {
  if (blind) return "Study the board. Your first move hides the tiles.";
  return goal ? "Take your time. Only the moves count." : HOW_TO_START[preferences.mouse.value];
}

function caveatOf(practice: Practice): string | undefined {
  if (practice.hinted.value) return "With a hint, it counts for no best.";
  if (practice.game.value.deal.kind === "custom") return "A pasted board counts for no best.";
  if (practice.retried.value) return "A retry counts for no best.";
  return solveHistory().kept.value ? undefined : "This browser is not keeping your history.";
}
