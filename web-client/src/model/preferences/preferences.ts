import { computed, type ReadonlySignal } from "@preact/signals";
import { stored } from "../storage/stored";
import { DEFAULT_PREFERENCES, type Preferences, revivePreferences } from "./schema";

const saved = stored({
  key: "preferences",
  version: 1,
  fallback: DEFAULT_PREFERENCES,
  revive: revivePreferences,
});

const names = Object.keys(DEFAULT_PREFERENCES) as (keyof Preferences)[];

/** A signal for each choice, so that a change wakes only what depends on it. */
export const preferences = Object.fromEntries(
  names.map((name) => [name, computed(() => saved.value[name])]),
) as { readonly [Name in keyof Preferences]: ReadonlySignal<Preferences[Name]> };

/** Whether to show moves a second and distance left. */
export const showsExpertFigures = preferences.showTps;

export function setPreference<Name extends keyof Preferences>(
  name: Name,
  value: Preferences[Name],
): void {
  saved.update((others) => ({ ...others, [name]: value }));
}
