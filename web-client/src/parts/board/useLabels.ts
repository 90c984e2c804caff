import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { Labels } from "../../model/preferences/labels";
import { preferences } from "../../model/preferences/preferences";
import { useReactive } from "./useReactive";

/** The labels that the player prefers, or none while the board is blind. */
export function useLabels(blind?: ReadonlySignal<boolean>): ReadonlySignal<Labels> {
  const hidden = useReactive(blind ?? false);
  return useComputed(() => (hidden.value ? "blind" : preferences.labels.value));
}
