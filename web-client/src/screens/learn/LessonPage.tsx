import { useComputed, useSignal } from "@preact/signals";
import { afterAll, isWon } from "../../model/puzzle/board";
import { dealBoard, drawSeed } from "../../model/puzzle/deal";
import { lockAfterSolve } from "../../parts/board/inputLock";
import { PlayableBoard } from "../../parts/board/PlayableBoard";
import { shortcutNames } from "../../parts/board/shortcutNames";
import { playSound } from "../../parts/board/sound";
import { describeSlide } from "../../parts/board/speech";
import { MuteButton } from "../../parts/preferences/MuteButton";
import { announce } from "../../ui/announce";
import { Button, LinkButton } from "../../ui/Button";
import { commaList } from "../../ui/format";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { useShortcuts } from "../../ui/useShortcuts";
import { CHAPTERS, type Chapter, tilesOf } from "./chapters";
import {
  adviceFor,
  begin,
  FIRST_BOARD,
  focusOf,
  nextStep,
  type Progress,
  progressTo,
} from "./coach";
import { savedProgress, saveProgress } from "./savedProgress";
import "./lesson.css";

export function LessonPage() {
  const progress = useSignal(savedProgress());
  const board = useComputed(() => progress.value.board);
  const index = progress.value.chapter;
  const chapter = CHAPTERS[index];
  const focus = chapter && focusOf(chapter);

  function show(next: Progress) {
    progress.value = next;
    saveProgress(next);
  }

  function move(steps: string) {
    const next = afterAll(board.peek(), steps);
    if (next) show(progressTo(next, progress.peek()));
  }

  function showMe() {
    const current = CHAPTERS[progress.peek().chapter];
    const step = current && nextStep(current, progress.peek());
    if (!step) return;
    move(step);
    const shown = progress.peek().board;
    announce(describeSlide(shown, step, "decimal"));
    playSound(isWon(shown) ? "win" : "slide");
    // Another button is about to take this one's place.
    if (isWon(shown)) lockAfterSolve();
  }

  function shuffle() {
    show(begin(dealBoard({ kind: "random" }, FIRST_BOARD, drawSeed())));
  }

  useShortcuts({ h: showMe });

  const status = chapter
    ? t(
        { message: "Step {number} of {count, number}", comment: "A step of the lesson" },
        { number: index + 1, count: CHAPTERS.length },
      )
    : t({ message: "Done", comment: "The lesson is over" });
  return (
    <Page
      title={t("Learn to solve it")}
      layout="fill"
      status={status}
      actions={<MuteButton />}
      class="lesson"
    >
      <div class="lesson-side">
        <progress aria-label={t("Lesson")} max={CHAPTERS.length} value={index} />
        <div class="lesson-text" aria-live="polite">
          {chapter ? <Instruction chapter={chapter} progress={progress.value} /> : <LessonDone />}
        </div>
        <div class="lesson-actions">
          {chapter ? (
            <Button
              repeats
              kind="main"
              icon="hint"
              aria-keyshortcuts={shortcutNames("KeyH")[0]}
              onClick={showMe}
            >
              {t("Show me a move")}
            </Button>
          ) : (
            <LinkButton kind="main" href="practice?size=3x3">
              {t("Try one alone")}
            </LinkButton>
          )}
          <Button onClick={shuffle}>{t({ message: "Shuffle", context: "button" })}</Button>
        </div>
      </div>
      <div class="lesson-board">
        <PlayableBoard
          board={board}
          onSteps={move}
          highlight={focus?.tiles}
          targets={focus?.cells}
        />
      </div>
    </Page>
  );
}

function Instruction({ chapter, progress }: { chapter: Chapter; progress: Progress }) {
  return (
    <>
      <p class="muted">{chapter.part}</p>
      <h1>{chapter.title}</h1>
      <Goal chapter={chapter} />
      <p class="lesson-advice">
        {progress.setBack && (
          <strong>{t("A tile has left its place, so the lesson goes back.")} </strong>
        )}
        {adviceFor(chapter, progress).text}
      </p>
    </>
  );
}

/** A small picture of where the tiles should end up. */
function Goal({ chapter }: { chapter: Chapter }) {
  const { cells } = focusOf(chapter);
  const tiles = tilesOf(chapter.goal);
  const names = tiles.map((tile) =>
    tile === 0
      ? t({ message: "gap", comment: "The board’s empty cell" })
      : String(
          tile ?? t({ message: "any", comment: "Read aloud for a cell where any tile may stand" }),
        ),
  );
  const label = t("Goal, by rows: {tiles}", { tiles: commaList(names) });
  return (
    <div class="lesson-goal" dir="ltr" role="img" aria-label={label}>
      {tiles.map((tile, cell) => (
        <span
          key={cell}
          data-tile={tile ? (cells.includes(cell) ? "moving" : "settled") : undefined}
        >
          {tile || ""}
        </span>
      ))}
    </div>
  );
}

function LessonDone() {
  return (
    <>
      <p class="muted">{t("That is the whole method")}</p>
      <h1>{t("You solved it!")}</h1>
      <p class="lesson-advice">
        {t(
          "Any size goes the same way: row by row, the last two tiles of each as a pair, then the last two rows a column at a time.",
        )}
      </p>
    </>
  );
}
