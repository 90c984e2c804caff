import type { ReadonlySignal } from "@preact/signals";
import { countsOf, outcomeOf, tagOf } from "../../model/history/describe";
import type { Solve } from "../../model/history/solve";
import { t } from "../../ui/i18n";

const SHOWN = 12;

export function Recent({ solves }: { solves: ReadonlySignal<readonly Solve[]> }) {
  return (
    <ol class="practice-recent" aria-label={t("Latest solves")}>
      {solves.value
        .slice(-SHOWN)
        .reverse()
        .map((solve) => (
          <li key={solve.id}>
            <strong>{outcomeOf(solve)}</strong>
            <span class="muted truncate">{tagOf(solve) || countsOf(solve)}</span>
          </li>
        ))}
    </ol>
  );
}
