/** Says, in words meant for the player, why their text could not be read. */
export class NotationError extends Error {}

const QUOTED_LENGTH = 24;
const FULL_WIDTH_OFFSET = 0xfee0;

/** With full-width forms as their ASCII twins, odd spaces as plain ones, and no byte-order mark. */
export function plain(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[^\S\r\n]/g, " ");
}

/** A short, printable excerpt in quotes. */
export function quote(text: string): string {
  const characters = [...text];
  const cut = characters.length > QUOTED_LENGTH ? "…" : "";
  const excerpt = characters.slice(0, QUOTED_LENGTH).join("");
  return `"${excerpt.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?")}${cut}"`;
}
