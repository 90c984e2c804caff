import { computed } from "@preact/signals";
import { preferences } from "../../model/preferences/preferences";
import { mediaQuery } from "../../ui/mediaQuery";

const SLIDE_MS = { off: 0, fast: 55, normal: 110, slow: 220 };

const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");

/** How long a tile takes to slide. At 0 nothing on a board is animated. */
export const slideMs = computed(() => {
  const speed = preferences.animation.value;
  if (speed !== "system") return SLIDE_MS[speed];
  return reducedMotion.value ? SLIDE_MS.off : SLIDE_MS.normal;
});
