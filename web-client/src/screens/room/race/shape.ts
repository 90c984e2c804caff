import type { Size } from "../../../model/puzzle/board";

/** Tells race.css the proportions of the board that it must make room for. */
export const shapeOf = ({ width, height }: Size) => ({ "--aspect": width / height });
