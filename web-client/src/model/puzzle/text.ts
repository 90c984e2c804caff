/** Says, in words meant for the player, why their text could not be read. */
export class NotationError extends Error {}

const EXCERPT_LENGTH = 24;
const FULL_WIDTH_OFFSET = 0xfee0;
const ARABIC_ZERO = 0x660;

/**
 * With full-width forms, Arabic digits and other scripts' commas as their ASCII twins, odd spaces
 * as plain ones, and none of the invisible marks that come along with copied text.
 */
export function plain(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\u0660-\u0669]/g, (digit) => String(digit.charCodeAt(0) - ARABIC_ZERO))
    .replace(/[、،]/g, ",")
    .replace(/[^\S\r\n]/g, " ")
    .replace(/\p{Cf}/gu, "");
}

/** A short, printable excerpt. */
export function excerpt(text: string): string {
  const characters = [...text];
  const cut = characters.length > EXCERPT_LENGTH ? "…" : "";
  const start = characters.slice(0, EXCERPT_LENGTH).join("");
  return start.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?") + cut;
}
