import { signal } from "@preact/signals";

const FALLBACK = "system-ui, sans-serif";

/** A canvas never redraws when a font arrives, so the page's face is named only once it has. */
const family = signal(FALLBACK);
let requested = false;

export function tileFontFamily(): string {
  if (!requested) {
    requested = true;
    const wanted = getComputedStyle(document.body).fontFamily;
    const use = () => {
      family.value = wanted;
    };
    if (document.fonts.check(`700 16px ${wanted}`, "1")) use();
    else document.fonts.load(`700 16px ${wanted}`, "1").then(use, use);
  }
  return family.value;
}
