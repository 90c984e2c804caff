import { type Board, MIN_SIDE, type Size } from "./board";
import { type Deal, dealBoard } from "./deal";

/** The boards of one race, in order. A single board is a course of one. */
export type Course = readonly Board[];

export type Format =
  | { readonly kind: "single" }
  | { readonly kind: "marathon"; readonly count: number }
  | { readonly kind: "relay" };

export function dealCourse(deal: Deal, size: Size, format: Format, seed: string): Course {
  return stageSizes(size, format).map((stageSize, stage) =>
    dealBoard(deal, stageSize, seed, stage),
  );
}

function stageSizes(size: Size, format: Format): Size[] {
  switch (format.kind) {
    case "single":
      return [size];
    case "marathon":
      return Array.from({ length: format.count }, () => size);
    case "relay":
      return Array.from({ length: Math.max(size.width, size.height) - MIN_SIDE + 1 }, (_, i) => ({
        width: Math.max(MIN_SIDE, size.width - i),
        height: Math.max(MIN_SIDE, size.height - i),
      }));
  }
}
