import type { AmbiguousDates, DateOrder, Imported } from "../../../model/history/import/imported";
import { isDated, type Solve } from "../../../model/history/solve";
import { bestsOf, byPuzzle } from "../../../model/history/statistics";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Entry } from "../../../ui/Entry";
import { andList, dateFormat, formatTime, joinFacts } from "../../../ui/format";
import { t } from "../../../ui/i18n";

const days = dateFormat({ dateStyle: "long" });

interface QuestionProps {
  dates: AmbiguousDates;
  onAnswer: (order: DateOrder) => void;
  onClose: () => void;
}

export function DateQuestion({ dates: { example, readings }, onAnswer, onClose }: QuestionProps) {
  return (
    <Dialog title={t("Day or month first?")} onClose={onClose}>
      <p>{t("The file’s dates can be read two ways. Which day is {example}?", { example })}</p>
      {(["dayFirst", "monthFirst"] as const).map((order) => (
        <Button key={order} onClick={() => onAnswer(order)}>
          {days.format(readings[order])}
        </Button>
      ))}
    </Dialog>
  );
}

interface PreviewProps {
  imported: Imported;
  /** Those of its solves that the history lacks. */
  fresh: readonly Solve[];
  onConfirm: () => void;
  onClose: () => void;
}

export function ImportPreview({ imported, fresh, onConfirm, onClose }: PreviewProps) {
  const leftOut = describeLeftOut(imported, fresh.length);
  const count = fresh.length;
  return (
    <Dialog
      title={t("{count, plural, one {Add # solve?} other {Add # solves?}}", { count })}
      onClose={onClose}
    >
      <ul class="ruled">
        {Array.from(byPuzzle(fresh), ([name, solves]) => (
          <li key={name}>
            <Entry title={name} note={summaryOf(solves)} />
          </li>
        ))}
      </ul>
      {leftOut && <p class="muted">{leftOut}</p>}
      <Button kind="main" onClick={onConfirm}>
        {t("Add to my history")}
      </Button>
    </Dialog>
  );
}

function summaryOf(solves: readonly Solve[]): string {
  const { timeMs } = bestsOf(solves);
  const dates = solves
    .filter(isDated)
    .map(({ at }) => at)
    .sort();
  const [first, last] = [dates[0], dates.at(-1)];
  return joinFacts([
    t("{count, plural, one {# solve} other {# solves}}", { count: solves.length }),
    timeMs &&
      t(
        { message: "best {time}", comment: "The fastest of some solves" },
        { time: formatTime(timeMs) },
      ),
    first && last && days.formatRange(new Date(first), new Date(last)),
  ]);
}

/** What a file holds beyond the `added` solves. */
export function describeLeftOut({ solves, passedOver }: Imported, added: number): string {
  const count = solves.length - added;
  const sessions = passedOver.map(({ name, count }) =>
    t("{count, plural, one {“{name}” (# solve)} other {“{name}” (# solves)}}", { name, count }),
  );
  return [
    count > 0 &&
      t("{count, plural, one {Skipped # duplicate.} other {Skipped # duplicates.}}", { count }),
    sessions.length > 0 &&
      t(
        {
          message: "Passed over, as not scrambled for the 15- or 8-puzzle: {sessions}.",
          comment: "{sessions} lists csTimer sessions of other puzzles, such as Rubik’s Cube",
        },
        { sessions: andList(sessions) },
      ),
  ]
    .filter(Boolean)
    .join(" ");
}
