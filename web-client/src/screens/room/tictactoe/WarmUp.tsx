import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { EMPTY_GRID, lineOf, type Mark, outcomeOf, playTurn } from "./game";
import "./warmUp.css";
import { t } from "../../../ui/i18n";

const CELL_NAMES = [
  t({ message: "Top left", comment: "A cell in tic-tac-toe, as are the next eight" }),
  t("Top"),
  t("Top right"),
  t({ message: "Left", context: "cell" }),
  t("Centre"),
  t({ message: "Right", context: "cell" }),
  t("Bottom left"),
  t("Bottom"),
  t("Bottom right"),
];
const VERDICTS = { won: t("You win!"), lost: t("The computer wins."), drawn: t("A draw.") };
const STROKES: Record<Mark, string> = {
  X: "M6 6l12 12M18 6L6 18",
  O: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
};

/** Tic-tac-toe against the computer, for the wait in a lobby. */
export function WarmUp() {
  const [grid, setGrid] = useState(EMPTY_GRID);
  const [note, setNote] = useState(t("You are X, and go first."));
  const cells = useRef<HTMLFieldSetElement>(null);
  const outcome = outcomeOf(grid);
  const line = lineOf(grid, "X") ?? lineOf(grid, "O");

  function choose(cell: number) {
    const turn = playTurn(grid, cell, Math.random);
    if (!turn) return setNote(t("That cell is taken. Choose another."));
    setGrid(turn.grid);
    const answer = turn.answer === undefined ? undefined : CELL_NAMES[turn.answer];
    if (answer) setNote(t("O’s move: {cell}. Your turn.", { cell: answer }));
  }

  function playAgain() {
    setGrid(EMPTY_GRID);
    setNote(t("You go first."));
    // The button that was pressed is about to go.
    cells.current?.querySelector("button")?.focus();
  }

  return (
    <div class="warm-up">
      <fieldset ref={cells} dir="ltr" aria-label={t("Tic-tac-toe")}>
        {grid.map((mark, cell) => (
          <button
            key={CELL_NAMES[cell]}
            type="button"
            aria-label={`${CELL_NAMES[cell]}: ${mark ?? t({ message: "free", comment: "An empty cell in tic-tac-toe" })}`}
            data-mark={mark}
            class={line && !line.includes(cell) ? "warm-up-aside" : undefined}
            onClick={() => choose(cell)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              {mark && <path d={STROKES[mark]} />}
            </svg>
          </button>
        ))}
      </fieldset>
      <div class="stack">
        <p role="status">{outcome ? <strong>{VERDICTS[outcome]}</strong> : note}</p>
        {outcome && <Button onClick={playAgain}>{t("Play again")}</Button>}
      </div>
    </div>
  );
}
