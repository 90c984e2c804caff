import type { Palette } from "./palettes";
import type { SeededRandom } from "./random";

/** A scene is drawn on a square of this side, whatever its size in pixels. */
export const SIDE = 1000;

export type Point = readonly [x: number, y: number];

export interface Scene {
  readonly pen: OffscreenCanvasRenderingContext2D;
  readonly rng: SeededRandom;
  readonly palette: Palette;
  /** The height of the waterline. */
  readonly horizon: number;
  /** The sun, or the moon. */
  readonly sun: Point;
}

/** Where the tallest thing can stand without hiding the sun. */
export function acrossFromSun({ rng, sun }: Scene): number {
  return SIDE / 2 + Math.sign(SIDE / 2 - sun[0]) * rng.between(100, 240);
}

type Paint = string | CanvasGradient;

export function polygon({ pen }: Scene, paint: Paint, points: readonly Point[]): void {
  pen.fillStyle = paint;
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.fill();
}

export function disc({ pen }: Scene, paint: Paint, [x, y]: Point, radius: number): void {
  pen.fillStyle = paint;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Fills an SVG path. */
export function shape({ pen }: Scene, paint: Paint, path: string): void {
  pen.fillStyle = paint;
  pen.fill(new Path2D(path));
}

/** Runs `draw` with the origin at `place`, and everything enlarged by `scale`. */
export function placed({ pen }: Scene, [x, y]: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  draw();
  pen.restore();
}

/** An upright gradient through evenly spaced colours. */
export function fade({ pen }: Scene, top: number, bottom: number, colours: readonly string[]) {
  const gradient = pen.createLinearGradient(0, top, 0, bottom);
  for (const [i, colour] of colours.entries()) {
    gradient.addColorStop(i / (colours.length - 1), colour);
  }
  return gradient;
}

/** Blends two "#rrggbb" colours; at `share` 1 the result is `to`. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const read = (colour: string) => Number.parseInt(colour.slice(at, at + 2), 16);
    const value = Math.round(read(from) + (read(to) - read(from)) * share);
    return value.toString(16).padStart(2, "0");
  });
  return `#${channels.join("")}`;
}
