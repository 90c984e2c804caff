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

  const status = chapter ? `Step ${index + 1} of ${CHAPTERS.length}` : "Done";
  return (
    <Page
      title="Learn to solve it"
      layout="fill"
      status={status}
      actions={<MuteButton />}
      class="lesson"
    >
      <div class="lesson-side">
        <progress aria-label="Lesson" max={CHAPTERS.length} value={index} />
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
              Show me a move
            </Button>
          ) : (
            <LinkButton kind="main" href="practice?size=3x3">
              Try one alone
            </LinkButton>
          )}
          <Button onClick={shuffle}>Shuffle</Button>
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
        {progress.setBack && <strong>A tile has left its place, so the lesson goes back. </strong>}
        {adviceFor(chapter, progress).text}
      </p>
    </>
  );
}

/** A small picture of where the tiles should end up. */
function Goal({ chapter }: { chapter: Chapter }) {
  const { cells } = focusOf(chapter);
  const tiles = tilesOf(chapter.goal);
  const label = `Goal, by rows: ${commaList(tiles.map((tile) => (tile === 0 ? "gap" : String(tile ?? "any"))))}`;
  return (
    <div class="lesson-goal" role="img" aria-label={label}>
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
      <p class="muted">That is the whole method</p>
      <h1>You solved it!</h1>
      <p class="lesson-advice">
        Any size goes the same way: row by row, the last two tiles of each as a pair, then the last
        two rows a column at a time.
      </p>
    </>
  );
}
