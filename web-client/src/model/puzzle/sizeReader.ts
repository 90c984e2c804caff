import { t } from "../../ui/i18n";
import { MAX_SIDE, MIN_SIDE, type Size } from "./board";
import { excerpt, NotationError, plain } from "./text";

/** Reads "5x3", width first, or "4" for a square. */
export function readSize(text: string): Size {
  const [, width, height] = /^(\d{1,4})(?: *[xX×] *(\d{1,4}))?$/.exec(plain(text).trim()) ?? [];
  if (width) return checkedSize(Number(width), Number(height ?? width));
  throw new NotationError(
    t('"{text}" is not a size. Write one like 4x4.', { text: excerpt(text) }),
  );
}

export function checkedSize(width: number, height: number): Size {
  const size = { width, height };
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE) return size;
  throw new NotationError(
    t("Each side of a board is 2 to 20 cells, not {size}.", { size: writeSize(size) }),
  );
}

export function writeSize({ width, height }: Size): string {
  return `${width}x${height}`;
}
