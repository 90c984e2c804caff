import type { Size } from "../../../model/puzzle/board";

export type Picture = ImageBitmap | HTMLImageElement;

/** The largest middle part of `picture` that has the proportions of `shape`. */
export function coverCrop(picture: Size, shape: Size) {
  const scale = Math.min(picture.width / shape.width, picture.height / shape.height);
  const [width, height] = [shape.width * scale, shape.height * scale];
  return { x: (picture.width - width) / 2, y: (picture.height - height) / 2, width, height };
}
