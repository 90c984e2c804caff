import { useComputed, useSignal } from "@preact/signals";
import { preferences, showsExpertFigures } from "../../model/preferences/preferences";
import { useFrames } from "../../parts/board/useFrames";
import { formatClock, formatMoves, formatRate, formatTime, joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import { finalTime } from "./attempt";
import type { Practice } from "./Practice";

const NO_TIME = "–:––";

/** The clock and the counts. What a player has hidden during a solve shows once it is over. */
export function Readout({ practice }: { practice: Practice }) {
  const now = useSignal(0);
  const finished = practice.finished.value;
  useFrames(practice.started.value && !finished, () => {
    now.value = performance.now();
  });

  const elapsed = useComputed(() => {
    const attempt = practice.attempt.value;
    return finalTime(attempt) ?? (attempt.began ? Math.max(0, now.value - attempt.began.ms) : 0);
  });
  const byMoves = useComputed(() => practice.game.value.goal === "moves");
  const moves = useComputed(() => formatMoves(practice.attempt.value.position.seq));
  const clock = useComputed(() => {
    if (practice.finished.value) return elapsed.value ? formatTime(elapsed.value) : NO_TIME;
    return preferences.showClock.value ? formatClock(elapsed.value) : NO_TIME;
  });
  const counts = useComputed(() => {
    const { seq, stage, course, finished } = practice.attempt.value.position;
    const parts = [
      course.length > 1 &&
        t("Board {number} of {count, number}", { number: stage + 1, count: course.length }),
      byMoves.value ? clock.value : (finished || preferences.showMoves.value) && moves.value,
      showsExpertFigures.value &&
        (!finished || elapsed.value > 0) &&
        t(
          { message: "{rate} a second", comment: "Moves a second, such as 3.3" },
          { rate: formatRate(seq, elapsed.value) },
        ),
    ];
    return joinFacts(parts);
  });

  return (
    <div class="practice-readout">
      <p class="practice-clock" role={byMoves.value ? undefined : "timer"}>
        {byMoves.value ? moves : clock}
      </p>
      <p class="muted">{counts}</p>
    </div>
  );
}
