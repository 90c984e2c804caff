const LENGTH = 6;

/** The code in what a person typed or pasted, be it "k7m-4qx" or a whole invitation link. */
export function readRoomCode(text: string): string | undefined {
  const typed = /\/r\/([^/?#]+)/.exec(text)?.[1] ?? text;
  const code = typed
    .normalize("NFKC")
    .replace(/%20|[\s\p{Pd}]/gu, "")
    .toUpperCase();
  return code.length === LENGTH && /^[A-Z0-9]+$/.test(code) ? code : undefined;
}

/** In two halves, which are easier to read out. */
export function showRoomCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;
}
