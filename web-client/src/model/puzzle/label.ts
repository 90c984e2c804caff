import type { Size } from "./board";
import { readSize } from "./sizeReader";
import { plain } from "./text";

export interface Labelled {
  readonly body: string;
  /** The one that the label names. */
  readonly size: Size | undefined;
}

const QUOTES = /["'`‘’“”]/g;
/** It ends at the first colon, or a size after it, so that it cannot take in a board. */
const WORDS = /^(?=[^:]*?[\p{L}×])[^:/\r\n]*:(?: *\d+ *[xX×] *\d+ *:)?/u;
/** A number in brackets is a cell, unless steps follow it. */
const NUMBER = /^(?:\d+[.):] |\(\d+\) (?=[UDLR←-↓￩-￬]))/;
const SIZE = /(?:^|\D)(\d+ *[xX×] *\d+)/;

/** Takes off the quotes, and any label such as "Scramble:", "3x2:" or "7." */
export function splitLabel(written: string): Labelled {
  const text = plain(written).replace(QUOTES, " ").trim();
  const label = (WORDS.exec(text) ?? NUMBER.exec(text))?.[0] ?? "";
  const size = SIZE.exec(label)?.[1];
  return { body: text.slice(label.length), size: size ? readSize(size) : undefined };
}
