import "./board.css";
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { preferences } from "../../model/preferences/preferences";
import { type Board, isWon } from "../../model/puzzle/board";
import { tileFontFamily } from "./draw/font";
import type { Layout } from "./draw/layout";
import { keepPainted } from "./draw/surface";
import type { Look } from "./draw/tileBrush";
import { Marks } from "./Marks";
import { pictureFor, startPainter } from "./picture/picture";
import { SolvedPicture } from "./SolvedPicture";
import { slideMs } from "./slideSpeed";
import { useLabels } from "./useLabels";
import { useReactive } from "./useReactive";

/** What every kind of board can be asked to show. */
export interface Display {
  /** Chooses the picture. */
  seed?: string;
  /** Tiles to ring. */
  highlight?: readonly number[];
  /** Cells to mark as destinations. */
  targets?: readonly number[];
  /** Whether the tiles of a won board vanish to show the picture. */
  reveal?: boolean;
  /** While true, all tiles look and sound alike, and only the gap can be told. */
  blind?: ReadonlySignal<boolean>;
  /** Where it sits in a parent that is taller than it needs. */
  align?: "start" | "center" | "end";
}

interface Props extends Display {
  board: ReadonlySignal<Board>;
  /** Only one's own tiles carry the picture: others' are small, and are read by their colours. */
  own?: boolean;
  panelRef?: RefObject<HTMLDivElement | null>;
  children?: ComponentChildren;
}

/** Soon enough to have the picture before a win. A board that is skipped at once gets none. */
const PAINT_AFTER_MS = 1_500;

/** Draws a board as large as its parent allows. A step repaints the canvas and renders nothing. */
export function BoardView(props: Props) {
  const { board, own, highlight = [], targets = [], align = "center" } = props;
  const frame = useRef<HTMLDivElement>(null);
  const ownRef = useRef<HTMLDivElement>(null);
  const panelRef = props.panelRef ?? ownRef;
  const canvas = useRef<HTMLCanvasElement>(null);
  const seed = useReactive(props.seed ?? "");
  const reveal = useReactive(props.reveal ?? false);
  const revealed = useComputed(() => reveal.value && isWon(board.value));
  const layout = useSignal<Layout | undefined>(undefined);
  const labels = useLabels(props.blind);
  const look = useComputed((): Look => {
    const colours = labels.value === "blind" ? "plain" : preferences.colours.value;
    return {
      colours: colours === "picture" && !own ? "fringe" : colours,
      picture: colours === "picture" && own ? pictureFor(seed.value) : undefined,
      labels: labels.value,
      fontFamily: tileFontFamily(),
    };
  });

  useLayoutEffect(() => {
    if (!frame.current || !panelRef.current || !canvas.current) return undefined;
    const elements = { frame: frame.current, panel: panelRef.current, canvas: canvas.current };
    return keepPainted({ ...elements, board, look, revealed, layout });
  }, []);

  useEffect(() => {
    if (!props.reveal) return undefined;
    startPainter();
    const timer = setTimeout(() => pictureFor(seed.peek()), PAINT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [props.reveal, props.seed]);

  const marked = highlight.length + targets.length > 0 && !revealed.value;
  return (
    <div
      ref={frame}
      class="board"
      dir="ltr"
      data-align={align}
      data-still={slideMs.value === 0 || undefined}
    >
      <div ref={panelRef} class="board-panel">
        <canvas ref={canvas} class="board-tiles" />
        {revealed.value && <SolvedPicture seed={seed.value} layout={layout.value} />}
        {marked && <Marks board={board} highlight={highlight} targets={targets} />}
        {props.children}
      </div>
    </div>
  );
}
