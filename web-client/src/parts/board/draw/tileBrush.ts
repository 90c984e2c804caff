import { type Labels, labelOf } from "../../../model/preferences/labels";
import { columnOf, rowOf, type Size } from "../../../model/puzzle/board";
import { coverCrop, type Picture } from "../picture/crop";
import { type ColourScheme, colourOf, INK } from "./colours";
import { type Layout, TILE_INSET, TILE_RADIUS } from "./layout";

export interface Look {
  readonly colours: ColourScheme;
  readonly labels: Labels;
  readonly fontFamily: string;
  /** Shown on the tiles in place of colours. */
  readonly picture: Picture | undefined;
}

/** Font size as a share of the pitch, for labels of one or two characters and of three. */
const SHORT_LABEL = 0.42;
const LONG_LABEL = 0.36;
/** Small tiles give their label more of their room, up to this many CSS pixels. */
const COMFORTABLE_FONT = 15;
const SMALLEST_FONT_PIXELS = 6;
const SMALLEST_GAPPED_PITCH = 6;
const SMALLEST_ROUNDED_PITCH = 9;
/** Half the height of a digit, as a share of the font size. */
const HALF_DIGIT = 0.35;

/** Draws single tiles in one look and at one scale. Places are in cells, and may have fractions. */
export class TileBrush {
  private readonly inset: number;
  private readonly fontSize: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly size: Size,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    const { pitch } = layout;
    this.inset =
      pitch < SMALLEST_GAPPED_PITCH ? 0 : Math.max(0.5, Math.round(pitch * TILE_INSET * 2) / 2);
    const long = labelOf(size.width * size.height - 1, look.labels).length > 2;
    const roomy = pitch * (look.picture ? 0.17 : long ? LONG_LABEL : SHORT_LABEL);
    const tight = pitch * (look.picture ? 0.4 : long ? 0.53 : 0.58);
    const comfortable = COMFORTABLE_FONT * devicePixelRatio * (look.picture ? 0.65 : 1);
    this.fontSize = Math.max(roomy, Math.min(tight, comfortable));
    context.font = `${this.fontSize > 20 ? 600 : 700} ${this.fontSize}px ${look.fontFamily}`;
    context.textAlign = "center";
  }

  clear(x: number, y: number): void {
    const [left, top] = [this.edge(x), this.edge(y)];
    this.context.clearRect(left, top, this.edge(x + 1) - left, this.edge(y + 1) - top);
  }

  /** At a `scale` under 1 the tile shrinks towards its centre and fades. */
  draw(tile: number, x: number, y: number, scale = 1): void {
    if (scale <= 0) return;
    const { context, inset } = this;
    const left = this.edge(x) + Math.floor(inset);
    const top = this.edge(y) + Math.floor(inset);
    const width = this.edge(x + 1) - Math.ceil(inset) - left;
    const height = this.edge(y + 1) - Math.ceil(inset) - top;
    const shrink = (1 - scale) / 2;
    context.setTransform(scale, 0, 0, scale, left + width * shrink, top + height * shrink);
    context.globalAlpha = Math.min(1, scale * 2);
    if (this.look.picture) this.drawPiece(tile, this.look.picture, width, height);
    else this.drawPlain(tile, width, height);
    context.resetTransform();
  }

  private edge(cells: number): number {
    return Math.round(cells * this.layout.pitch);
  }

  private drawPlain(tile: number, width: number, height: number): void {
    const { context } = this;
    const colour = colourOf(tile, this.size, this.look.colours);
    context.fillStyle = colour;
    if (this.layout.pitch < SMALLEST_ROUNDED_PITCH) {
      context.fillRect(0, 0, width, height);
      return;
    }
    // A darker lip along the bottom gives the tile its thickness.
    const lip = Math.floor(this.layout.pitch * 0.042);
    this.outline(width, height);
    context.fill();
    if (lip > 0) {
      context.fillStyle = "#3a1c2830";
      context.fill();
      context.fillStyle = colour;
      this.outline(width, height - lip);
      context.fill();
    }
    this.drawLabel(tile, INK, width / 2, (height - lip / 2) / 2, width * 0.94);
  }

  private drawPiece(tile: number, picture: Picture, width: number, height: number): void {
    const { context, size, fontSize } = this;
    const crop = coverCrop(picture, size);
    const piece = crop.width / size.width;
    const margin = (piece * this.inset) / this.layout.pitch;
    const x = crop.x + columnOf(size, tile - 1) * piece + margin;
    const y = crop.y + rowOf(size, tile - 1) * piece + margin;
    context.save();
    this.outline(width, height);
    context.clip();
    context.drawImage(picture, x, y, piece - 2 * margin, piece - 2 * margin, 0, 0, width, height);
    // A pale edge keeps a dark piece from passing for the gap.
    context.strokeStyle = "#ffffff40";
    context.lineWidth = 2 * devicePixelRatio;
    context.stroke();
    // Pieces of sky look alike, so each keeps its number in a corner.
    const characters = labelOf(tile, this.look.labels).length;
    const [tagWidth, tagHeight] = [fontSize * (0.65 + 0.52 * characters), fontSize * 1.3];
    context.fillStyle = `${INK}99`;
    context.beginPath();
    context.roundRect(0, 0, tagWidth, tagHeight, [0, 0, fontSize * 0.45, 0]);
    context.fill();
    this.drawLabel(tile, "#fff", Math.min(width, tagWidth) / 2, tagHeight / 2, width);
    context.restore();
  }

  private outline(width: number, height: number): void {
    this.context.beginPath();
    this.context.roundRect(0, 0, width, height, this.layout.pitch * TILE_RADIUS);
  }

  private drawLabel(tile: number, colour: string, x: number, y: number, maxWidth: number): void {
    if (this.fontSize < SMALLEST_FONT_PIXELS || this.look.labels === "blind") return;
    const baseline = Math.round(y + this.fontSize * HALF_DIGIT);
    this.context.fillStyle = colour;
    this.context.fillText(labelOf(tile, this.look.labels), x, baseline, maxWidth);
  }
}
