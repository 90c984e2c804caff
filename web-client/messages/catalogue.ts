import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";
import type { Language } from "../src/ui/language.ts";

const po = formatter({ lineNumbers: false });

/** Entries by the id of their message. */
export type Catalogue = Parameters<typeof po.serialize>[0];

export const fileOf = (language: Language) => `locales/${language}.po`;

const textOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : "");

const about = (locale: Language) => ({ locale, sourceLocale: "en", filename: fileOf(locale) });

export async function readCatalogue(language: Language): Promise<Catalogue> {
  return po.parse(textOf(fileOf(language)), about(language));
}

export async function writeCatalogue(language: Language, catalogue: Catalogue): Promise<void> {
  const existing = textOf(fileOf(language));
  writeFileSync(fileOf(language), await po.serialize(catalogue, { ...about(language), existing }));
}
