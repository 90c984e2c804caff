import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import { readCatalogue } from "../../messages/catalogue";
import type { Language } from "../../src/ui/language";

/** Gives a language's words for an English message that has no placeholders. */
export async function wordsIn(language: Language): Promise<(english: string) => string> {
  const catalogue = await readCatalogue(language);
  return (english) => catalogue[generateMessageId(english)]?.translation || english;
}
