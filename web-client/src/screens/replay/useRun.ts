import { computed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Position } from "../../model/puzzle/position";
import type { Run } from "../../model/replay/Run";
import { joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { Replay } from "./Replay";

/** A run at the playhead, as signals, so that playing renders no component again. */
export function useRun(replay: Replay, run: Run) {
  return useMemo(() => {
    const position = replay.positionOf(run);
    return {
      board: computed(() => position.value.board),
      progress: computed(() => describe(position.value, run)),
    };
  }, [replay, run]);
}

function describe({ seq, stage, course }: Position, run: Run): string {
  const move = t("Move {number} of {count, number}", { number: seq, count: run.steps.length });
  return joinFacts([course.length > 1 && t("Board {number}", { number: stage + 1 }), move]);
}
