/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 60_000;

/** Offers `text` as a file to save. */
export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
