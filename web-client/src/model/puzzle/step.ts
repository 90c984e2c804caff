/** The way one tile slides into the gap. Several steps travel as a string, such as "LLU". */
export type Step = "U" | "D" | "L" | "R";

/** In the order that seeded walks depend on. */
export const STEPS: readonly Step[] = ["U", "D", "L", "R"];

const REVERSES = { U: "D", D: "U", L: "R", R: "L" } as const;

/** How far the tile travels, in columns and rows. */
export const TRAVEL = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
} as const;

export function isStep(text: string): text is Step {
  return text === "U" || text === "D" || text === "L" || text === "R";
}

export function reverse(step: Step): Step {
  return REVERSES[step];
}

/** A slide is a run of equal steps: what one click can do. */
export function countSlides(steps: string): number {
  let slides = 0;
  for (let i = 0; i < steps.length; i++) {
    if (steps[i] !== steps[i - 1]) slides++;
  }
  return slides;
}
