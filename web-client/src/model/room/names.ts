import { anyFriendlyName } from "../net/givenNames";
import { stored } from "../storage/stored";

const saved = stored({
  key: "name",
  version: 1,
  fallback: "",
  revive: (data) => (typeof data === "string" ? data : undefined),
});

/** The name last used in this browser, else a suggestion. */
export function rememberedName(): string {
  return saved.peek() || anyFriendlyName();
}

/** Remembers and gives back what was typed, or another name if that was nothing. */
export function rememberName(typed: string): string {
  const name = typed.trim() || rememberedName();
  saved.set(name);
  return name;
}

export const forgetName = saved.clear;
