/** The colours of one time of day. */
export interface Palette {
  /** From the top down to the horizon. */
  readonly sky: readonly [string, string, string];
  readonly light: string;
  readonly cloud: string;
  /** The land fades from `near` to `far` with distance. */
  readonly far: string;
  readonly near: string;
  readonly night?: "stars" | "aurora";
}

// biome-ignore format: a row for each palette
export const PALETTES: readonly [Palette, ...Palette[]] = [
  { sky: ["#43307a", "#ee6f78", "#ffd27a"], light: "#fff3c4", cloud: "#ffc0a0", far: "#b0588a", near: "#231538" },
  { sky: ["#5f8fdc", "#f7b9c4", "#ffe9bd"], light: "#fffbe8", cloud: "#fff1ea", far: "#8d86c9", near: "#22284f" },
  { sky: ["#2f86d6", "#86cdf0", "#f1f7dc"], light: "#fffbdc", cloud: "#ffffff", far: "#5c9fc0", near: "#0f3d3a" },
  { sky: ["#d9482f", "#ff9a4d", "#ffe49a"], light: "#fffadf", cloud: "#ffdba6", far: "#cf6242", near: "#3a1426" },
  { sky: ["#16697a", "#72c7b4", "#ffe6a7"], light: "#fffbe6", cloud: "#fdf6dc", far: "#3f9793", near: "#0b2b36" },
  { sky: ["#7a5ccf", "#e9a1d8", "#ffe0c2"], light: "#fff8ec", cloud: "#ffe6ee", far: "#9670c6", near: "#2a1b4d" },
  { sky: ["#0d1240", "#3a3d8f", "#e28ba0"], light: "#fff4dc", cloud: "#7d76bd", far: "#55509e", near: "#0c0d29", night: "stars" },
  { sky: ["#071433", "#12466b", "#4fc2ad"], light: "#ecfff8", cloud: "#3f8ba0", far: "#2a6f8f", near: "#05142a", night: "aurora" },
];
