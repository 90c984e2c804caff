import type { Hints } from "../hint/Hints";
import { formatTime } from "../ui/format";
import { solveHistory } from "./history/SolveHistory";
import { isNewBest } from "./history/statistics";
import type { Practice } from "./Practice";

interface Props {
  practice: Practice;
  hints: Hints;
  /** What was wrong with the address. */
  refusal: string | undefined;
}

/** The one thing worth saying about the attempt now. */
export function Note({ practice, hints, refusal }: Props) {
  const solves = practice.solves.value;
  const solve = practice.finished.value && solves.findLast(({ id }) => id === practice.id.value);
  const isBest = solve && isNewBest(solve, solves);
  const error = practice.started.value ? undefined : refusal;
  const text = hints.shown.value?.text ?? error ?? stateOf(practice);

  return (
    <p class="practice-note" role="status" data-tone={isBest ? "good" : error && "bad"}>
      {isBest && "A new personal best! "}
      {text}
    </p>
  );
}

function stateOf(practice: Practice): string {
  if (practice.scripted.value) return "Playing the pasted moves…";
  const caveat = caveatOf(practice);
  if (!practice.finished.value) {
    return caveat ?? (practice.started.value ? "" : "The clock starts at your first move.");
  }
  const { splits } = practice.attempt.value;
  const each = splits.map((ms, i) => formatTime(ms - (splits[i - 1] ?? 0), 2));
  const result = `Solved in ${formatTime(splits.at(-1) ?? 0, 3)}.`;
  return [result, caveat, each.length > 1 && `Boards: ${each.join(", ")}.`]
    .filter(Boolean)
    .join(" ");
}

function caveatOf(practice: Practice): string | undefined {
  if (practice.hinted.value) return "With a hint, it counts for no best.";
  if (practice.game.value.deal.kind === "custom") return "A pasted board counts for no best.";
  if (practice.retried.value) return "A retry counts for no best.";
  return solveHistory().kept.value ? undefined : "This browser is not keeping your history.";
}
