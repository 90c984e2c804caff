import type { Size } from "../../../model/puzzle/board";

/** Where a board sits in the room it is given, in device pixels. */
export interface Layout {
  /** From one cell to the next. It may have a fraction; edges are rounded as they are drawn. */
  readonly pitch: number;
  /** The panel's rim around the cells. */
  readonly rim: number;
  readonly width: number;
  readonly height: number;
}

/** As shares of the pitch. */
const RIM = 0.07;
export const TILE_INSET = 0.035;
export const TILE_RADIUS = 0.125;

/** The largest board of square cells that fits, with its rim, in `roomWidth` by `roomHeight`. */
export function fitBoard(size: Size, roomWidth: number, roomHeight: number): Layout {
  const rough = Math.min(roomWidth / (size.width + 2 * RIM), roomHeight / (size.height + 2 * RIM));
  const rim = Math.ceil(Math.max(rough * RIM, Math.min(rough * 0.15, 6)));
  const across = (Math.floor(roomWidth) - 2 * rim) / size.width;
  const down = (Math.floor(roomHeight) - 2 * rim) / size.height;
  const pitch = Math.max(0, Math.min(across, down));
  return {
    pitch,
    rim,
    width: Math.round(pitch * size.width),
    height: Math.round(pitch * size.height),
  };
}
