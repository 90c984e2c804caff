/** Each language by its own name. Each has a catalogue in locales/. */
export const LANGUAGES = {
  en: "English",
  id: "Bahasa Indonesia",
  de: "Deutsch",
  es: "Español",
  pt: "Português",
  ru: "Русский",
  ar: "العربية",
  si: "සිංහල",
  "zh-Hans": "简体中文",
  ja: "日本語",
};

export type Language = keyof typeof LANGUAGES;

export const languages = Object.keys(LANGUAGES) as Language[];

export const directionOf = (language: string) => (language === "ar" ? "rtl" : "ltr");

/** The first of the tags that we have a language for, whatever its region or script. */
export function matchLanguage(tags: readonly (string | null)[]): Language | undefined {
  // Older Android calls Indonesian "in".
  const base = (tag: string) => tag.toLowerCase().split(/[-_]/)[0]?.replace(/^in$/, "id");
  return tags.flatMap((tag) => languages.filter((ours) => tag && base(ours) === base(tag)))[0];
}

const KEY = "fifteen.language";

/** The language that the address or the player asks for in place of the browser's. */
export function chosenLanguage(): Language | undefined {
  const tags = [new URLSearchParams(location.search).get("lang")];
  try {
    tags.push(localStorage.getItem(KEY));
  } catch {
    // Storage is blocked.
  }
  return matchLanguage(tags);
}

/** Loads the page again, since its words are part of its scripts. "" follows the browser. */
export function chooseLanguage(language: Language | ""): void {
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  try {
    localStorage.setItem(KEY, language);
  } catch {
    url.searchParams.set("lang", language);
  }
  history.replaceState(null, "", url);
  location.reload();
}
