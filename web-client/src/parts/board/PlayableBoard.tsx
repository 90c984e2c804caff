import { useComputed } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../../model/preferences/preferences";
import { isWon } from "../../model/puzzle/board";
import { t } from "../../ui/i18n";
import { cellId, keepAccessibleGrid } from "./accessibleGrid";
import { BoardView, type Display } from "./BoardView";
import { offerFocus } from "./input/focus";
import { Mark } from "./Marks";
import { describeControls } from "./speech";
import { useBoardAttribute } from "./useBoardAttribute";
import { useLabels } from "./useLabels";
import { type Play, usePlay } from "./usePlay";
import { useReactive } from "./useReactive";

/** The player's own board. It hears keys from the whole page, so show one at a time. */
export function PlayableBoard({
  board: given,
  onSteps,
  disabled,
  unstarted,
  ...display
}: Play & Display) {
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const board = useReactive(given);
  const labels = useLabels(display.blind);
  const { cursor, numbers, feedback } = usePlay(
    { board, onSteps, disabled, unstarted },
    labels,
    panel,
    grid,
  );

  const won = useComputed(() => isWon(board.value)).value;
  const playing = !disabled && !won;
  const keysMove = preferences.keysMove.value;
  const cursorCell = useComputed(() =>
    preferences.keysMove.value === "cursor" ? cursor.cellOn(board.value) : undefined,
  ).value;

  useLayoutEffect(
    () => (grid.current ? keepAccessibleGrid(grid.current, board, labels) : undefined),
    [],
  );
  useBoardAttribute(grid, board, labels);
  useLayoutEffect(() => {
    if (playing && grid.current) offerFocus(grid.current);
  }, [playing]);

  return (
    <BoardView own board={board} panelRef={panel} {...display} reveal={display.reveal ?? true}>
      {playing && cursorCell !== undefined && (
        <Mark kind="cursor" board={board.peek()} cell={cursorCell} />
      )}
      {/* biome-ignore lint/a11y/useSemanticElements: a table cannot lie cell over cell on a canvas */}
      <div
        ref={grid}
        id={id}
        class="board-cells"
        role="grid"
        translate={false}
        tabIndex={0}
        aria-label={t("Your board")}
        aria-describedby={`${id}-help`}
        aria-disabled={disabled || undefined}
        aria-activedescendant={cursorCell === undefined ? undefined : cellId(id, cursorCell)}
        onBlur={(event) => event.currentTarget.removeAttribute("data-quiet")}
      />
      {numbers.typed.value !== "" && <kbd class="board-typed">{numbers.typed.value}</kbd>}
      <p id={`${id}-help`} hidden>
        {describeControls(keysMove, preferences.keys.value)}
      </p>
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {feedback.spoken}
      </p>
    </BoardView>
  );
}
