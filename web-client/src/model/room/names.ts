import { t } from "../../ui/i18n";
import { stored } from "../storage/stored";

const ADJECTIVES = t({
  message: "Swift, Nimble, Clever, Brisk, Lucky, Bold, Calm, Keen, Merry, Quiet, Sunny, Witty",
  comment:
    "For suggested names. Any kind words will do, with “, ” between them. Each must fit every animal.",
}).split(/[,،、，]\s*/);
const ANIMALS = t({
  message: "Otter, Heron, Lynx, Gecko, Finch, Panda, Koala, Tapir, Robin, Yak, Wren, Moose",
  comment: "For suggested names. Choose short ones of one gender, none of them an insult.",
}).split(/[,،、，]\s*/);

const saved = stored({
  key: "name",
  version: 1,
  fallback: "",
  revive: (data) => (typeof data === "string" ? data : undefined),
});

const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)] ?? "";

function suggestName(): string {
  const name = t(
    { message: "{adjective} {animal}", comment: "A suggested name" },
    { adjective: anyOf(ADJECTIVES), animal: anyOf(ANIMALS) },
  );
  // It goes into a field, where invisible marks of direction would be in the way.
  return name.replace(/\p{Bidi_Control}/gu, "");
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
