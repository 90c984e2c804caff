import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { EMPTY_GRID, lineOf, type Mark, outcomeOf, playTurn } from "./game";
import "./warmUp.css";

const CELL_NAMES = [
  "Top left",
  "Top",
  "Top right",
  "Left",
  "Centre",
  "Right",
  "Bottom left",
  "Bottom",
  "Bottom right",
];
const VERDICTS = { won: "You win!", lost: "The computer wins.", drawn: "A draw." };
const STROKES: Record<Mark, string> = {
  X: "M6 6l12 12M18 6L6 18",
  O: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
};

/** Tic-tac-toe against the computer, for the wait in a lobby. */
export function WarmUp() {
  const [grid, setGrid] = useState(EMPTY_GRID);
  const [note, setNote] = useState("You are X, and go first.");
  const cells = useRef<HTMLFieldSetElement>(null);
  const outcome = outcomeOf(grid);
  const line = lineOf(grid, "X") ?? lineOf(grid, "O");

  function choose(cell: number) {
    const turn = playTurn(grid, cell, Math.random);
    if (!turn) return setNote("That cell is taken. Choose another.");
    setGrid(turn.grid);
    const answer = turn.answer === undefined ? undefined : CELL_NAMES[turn.answer];
    if (answer) setNote(`O took the ${answer.toLowerCase()}. Your turn.`);
  }

  function playAgain() {
    setGrid(EMPTY_GRID);
    setNote("You go first.");
    // The button that was pressed is about to go.
    cells.current?.querySelector("button")?.focus();
  }

  return (
    <div class="warm-up">
      <fieldset ref={cells} aria-label="Noughts and crosses">
        {grid.map((mark, cell) => (
          <button
            key={CELL_NAMES[cell]}
            type="button"
            aria-label={`${CELL_NAMES[cell]}: ${mark ?? "free"}`}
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
        {outcome && <Button onClick={playAgain}>Play again</Button>}
      </div>
    </div>
  );
}
