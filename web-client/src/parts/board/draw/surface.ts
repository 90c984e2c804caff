import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Board, sameSize } from "../../../model/puzzle/board";
import { slideMs } from "../slideSpeed";
import { fitBoard, type Layout, TILE_INSET, TILE_RADIUS } from "./layout";
import { Painter } from "./painter";
import { type Look, TileBrush } from "./tileBrush";

export interface Surface {
  /** The room that the board may take. */
  readonly frame: HTMLElement;
  readonly panel: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly board: ReadonlySignal<Board>;
  readonly look: ReadonlySignal<Look>;
  readonly revealed: ReadonlySignal<boolean>;
  /** Is told each new layout. */
  readonly layout: Signal<Layout | undefined>;
}

/** Keeps the panel fitted to its frame and the canvas painted. Returns the function that stops it. */
export function keepPainted(surface: Surface): () => void {
  const room = signal<DOMRectReadOnly | undefined>(undefined);
  const observer = new ResizeObserver(([entry]) => {
    room.value = entry?.contentRect;
  });
  observer.observe(surface.frame);

  let painter = new Painter(surface.board.peek());
  let shown: { board: Board; look: Look; room: DOMRectReadOnly | undefined } | undefined;

  const stopEffect = effect(() => {
    const next = { board: surface.board.value, look: surface.look.value, room: room.value };
    if (!shown || !sameSize(shown.board, next.board)) {
      painter.stop();
      painter = new Painter(next.board);
      shown = undefined;
    }
    painter.show(next.board, slideMs.peek(), surface.revealed.value);
    if (next.room && (next.room !== shown?.room || next.look !== shown.look)) {
      const layout = fit(surface, next.board, next.room);
      const context = surface.canvas.getContext("2d");
      if (context) painter.repaint(new TileBrush(context, next.board, layout, next.look));
    }
    shown = next;
  });

  return () => {
    stopEffect();
    observer.disconnect();
    painter.stop();
  };
}

/** Sizes everything in whole device pixels, so that no edge is blurred. */
function fit(surface: Surface, board: Board, room: DOMRectReadOnly): Layout {
  const layout = fitBoard(board, room.width * devicePixelRatio, room.height * devicePixelRatio);
  const lengths = {
    "--cells-width": layout.width,
    "--cells-height": layout.height,
    "--rim": layout.rim,
    "--tile-inset": layout.pitch * TILE_INSET,
    "--tile-radius": layout.pitch * TILE_RADIUS,
    "--pitch": layout.pitch,
  };
  for (const [name, pixels] of Object.entries(lengths)) {
    surface.panel.style.setProperty(name, `${pixels / devicePixelRatio}px`);
  }
  surface.canvas.width = layout.width;
  surface.canvas.height = layout.height;
  surface.layout.value = layout;
  return layout;
}
