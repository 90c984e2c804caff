import { stored } from "../storage/stored";

const ADJECTIVES = "Swift Nimble Clever Brisk Lucky Bold Calm Keen Merry Quiet Sunny Witty".split(
  " ",
);
const ANIMALS = "Otter Heron Lynx Gecko Finch Panda Koala Tapir Robin Yak Wren Moose".split(" ");

const saved = stored({
  key: "name",
  version: 1,
  fallback: "",
  revive: (data) => (typeof data === "string" ? data : undefined),
});

const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

function suggestName(): string {
  return `${anyOf(ADJECTIVES)} ${anyOf(ANIMALS)}`;
}

/** The name last used in this browser, else a suggestion. */
export function rememberedName(): string {
  return saved.peek() || suggestName();
}

/** Remembers and gives back what was typed, or another name if that was nothing. */
export function rememberName(typed: string): string {
  const name = typed.trim() || rememberedName();
  saved.set(name);
  return name;
}

export const forgetName = saved.clear;
