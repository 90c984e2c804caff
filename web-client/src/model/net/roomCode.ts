const LENGTH = 6;

const IN_LINK = /\/R\/((?:[A-Z0-9][\s\p{Pd}]*){5}[A-Z0-9])(?![A-Z0-9])/u;

/** The code in what a person typed or pasted, be it "k7m-4qx" or a sentence that holds a link. */
export function readRoomCode(text: string): string | undefined {
  const plain = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/%[0-9A-F]{2}/g, " ");
  const code = (IN_LINK.exec(plain)?.[1] ?? plain).replace(/[\s\p{P}]/gu, "");
  return code.length === LENGTH && /^[A-Z0-9]+$/.test(code) ? code : undefined;
}

/** In two halves, which are easier to read out. */
export function showRoomCode(code: string): string {
  return `${code.slice(0, LENGTH / 2)} ${code.slice(LENGTH / 2)}`;
}
