import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";

/** What a message asks of the code that shows it. */
interface Shape {
  /** Its placeholders and tags. */
  readonly names: Set<string>;
  /** The placeholders that must be numbers. */
  readonly numbers: Set<string>;
}

const TAG = /<(\w+)>(?=.*?<\/\1>)/g;

/** Throws if the message is not ICU, or its plural forms are not those of the language. */
export function shapeOf(message: string, language: string): Shape {
  const tags = [...message.matchAll(TAG)].map(([, name]) => `${name}`);
  if ((message.match(/<\/?\w+\/?>/g) ?? []).length !== 2 * tags.length)
    throw new Error("a tag has no partner");
  const shape = { names: new Set(tags), numbers: new Set<string>() };

  function walk(tokens: CompiledMessage): void {
    for (const token of tokens) {
      if (typeof token === "string") continue;
      const [name, type, options] = token;
      shape.names.add(name);
      if (type) shape.numbers.add(name);
      if (type === "plural" || type === "selectordinal") {
        const { offset: _, ...forms } = options as Record<string, CompiledMessage>;
        checkForms(Object.keys(forms), language, type === "plural" ? "cardinal" : "ordinal");
        Object.values(forms).forEach(walk);
      } else if (type && type !== "number") {
        throw new Error(`"${type}" is not supported: use plural, selectordinal or number`);
      }
    }
  }

  walk(compileMessageOrThrow(message));
  return shape;
}

/** Forms that only millions take, such as Spanish "many", may be left to "other". */
function checkForms(forms: string[], language: string, type: Intl.PluralRuleType): void {
  const rules = new Intl.PluralRules(language, { type });
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const unknown = forms.filter((form) => !known.includes(form) && !/^\d+$/.test(form));
  if (unknown.length) throw new Error(`the language has no plural form ${unknown.join(", ")}`);

  const inexact = Array.from({ length: 200 }, (_, n) => n).filter((n) => !forms.includes(`${n}`));
  const needed = new Set([...inexact.map((n) => rules.select(n)), "other"]);
  const missing = [...needed].filter((form) => !forms.includes(form));
  if (missing.length) throw new Error(`the plural form ${missing.join(", ")} is missing`);
}

export function checkNames(found: Iterable<string>, wanted: Iterable<string>): void {
  const [has, needs] = [found, wanted].map((names) => [...names].sort().join(", ") || "none");
  if (has !== needs) throw new Error(`the placeholders and tags are ${has}, but must be ${needs}`);
}

/** Throws if the translation could not stand in for the English. */
export function checkTranslation(english: string, translation: string, language: string): void {
  const wanted = shapeOf(english, "en");
  const found = shapeOf(translation, language);
  checkNames(found.names, wanted.names);
  const text = [...found.numbers].find((name) => !wanted.numbers.has(name));
  if (text) throw new Error(`{${text}} is text, not a number`);
  const words = english.split("|").length;
  if (words > 1 && new Set(translation.split("|")).size !== words)
    throw new Error(`the list needs ${words} different words, split by |`);
}
