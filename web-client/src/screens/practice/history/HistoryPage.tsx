import { useComputed, useSignal } from "@preact/signals";
import { puzzleName } from "../../../model/history/describe";
import { solveHistory } from "../../../model/history/SolveHistory";
import type { Solve } from "../../../model/history/solve";
import { byPuzzle } from "../../../model/history/statistics";
import { Button, LinkButton } from "../../../ui/Button";
import { Choice } from "../../../ui/Choice";
import { t } from "../../../ui/i18n";
import { Waiting } from "../../../ui/Message";
import { Page } from "../../../ui/Page";
import { Figures } from "./Figures";
import { HistoryFiles } from "./HistoryFiles";
import { PersonalBests } from "./PersonalBests";
import { ProgressChart } from "./ProgressChart";
import { SolveList } from "./SolveList";
import { usePersistentStorage } from "./usePersistentStorage";
import "./history.css";

const KINDS = [
  ["practice", t("Practice")],
  ["race", t("Races")],
] as const;

const NOTHING_YET = {
  practice: t("No solves yet. Each board that you begin in practice is listed here."),
  race: t("No races yet. They are listed apart from practice, since their clock starts at “go”."),
};

export function HistoryPage() {
  const history = solveHistory();
  const kind = useSignal<Solve["kind"]>("practice");
  const chosen = useSignal("");
  const deleted = useSignal<readonly Solve[]>([]);

  const ofKind = useComputed(() =>
    history.solves.value.filter((solve) => solve.kind === kind.value),
  );
  const puzzles = useComputed(() => byPuzzle(ofKind.value));
  const puzzle = useComputed(() => {
    const latest = ofKind.value.at(-1);
    return puzzles.value.has(chosen.value) || !latest ? chosen.value : puzzleName(latest);
  });
  const solves = useComputed(() => puzzles.value.get(puzzle.value) ?? []);
  usePersistentStorage(history.solves.value.length > 0);

  function remove(doomed: readonly Solve[]) {
    deleted.value = [...deleted.peek(), ...doomed];
    void history.remove(doomed);
  }

  function undo() {
    void history.merge(deleted.peek());
    deleted.value = [];
  }

  if (!history.loaded.value) return <Waiting>{t("Opening your history…")}</Waiting>;
  return (
    <Page title={t("History")} status={t("Kept in this browser")} class="history">
      <div class="history-heading">
        <h1>{t("History")}</h1>
        <LinkButton kind="main" href="practice">
          {t({ message: "Play", comment: "Link to practice" })}
        </LinkButton>
      </div>
      {!history.kept.value && (
        <p class="error" role="alert">
          {t(
            "This browser is not storing your history: its storage is blocked or full, or was written by a newer release. Export what you see here before you close the page.",
          )}
        </p>
      )}
      <Choice
        label={t({ message: "Show", comment: "Label: whether practice or races are listed" })}
        options={KINDS}
        value={kind.value}
        onValue={(value) => (kind.value = value)}
      />
      {solves.value.length === 0 ? (
        <p class="card muted history-empty">{NOTHING_YET[kind.value]}</p>
      ) : (
        <>
          <PersonalBests
            puzzles={puzzles.value}
            chosen={puzzle.value}
            onChoose={(name) => (chosen.value = name)}
          />
          <h2>{puzzle}</h2>
          <div class="history-puzzle">
            <div class="stack">
              <Figures solves={solves} />
              <ProgressChart solves={solves.value} />
            </div>
            <SolveList
              key={kind.value + puzzle.value}
              solves={solves.value}
              onDelete={(solve) => remove([solve])}
            />
          </div>
        </>
      )}
      <HistoryFiles onDeleteAll={() => remove(history.solves.peek())} />
      {deleted.value.length > 0 && <Undo solves={deleted.value} onUndo={undo} />}
    </Page>
  );
}

function Undo({ solves, onUndo }: { solves: readonly Solve[]; onUndo: () => void }) {
  return (
    <div class="card row history-undo">
      <p role="alert">
        {t("{count, plural, one {Deleted # solve.} other {Deleted # solves.}}", {
          count: solves.length,
        })}
      </p>
      <Button onClick={onUndo}>{t("Undo")}</Button>
    </div>
  );
}
