import { effect, signal } from "@preact/signals";
import { preferences } from "../../model/preferences/preferences";
import { mediaQuery } from "../../ui/mediaQuery";

type Theme = "light" | "dark";

const forced = signal<Theme | undefined>(undefined);

/** Keeps `<html data-theme>` at "light" or "dark". Call it once. */
export function followTheme(): void {
  const systemIsDark = mediaQuery("(prefers-color-scheme: dark)");
  effect(() => {
    const chosen = forced.value ?? preferences.theme.value;
    const system = systemIsDark.value ? "dark" : "light";
    document.documentElement.dataset.theme = chosen === "system" ? system : chosen;
  });
}

/** Overrides the player's choice on this page only; undefined gives it back. */
export function forceTheme(theme: Theme | undefined): void {
  forced.value = theme;
}
