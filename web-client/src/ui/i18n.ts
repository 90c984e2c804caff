import { setupI18n } from "@lingui/core";
import { directionOf } from "./language";

/** English in ICU's syntax. It must be written out in the call, where the build translates it. */
export type Message =
  | string
  | {
      readonly message: string;
      /** Tells translators what they cannot see from the words. */
      readonly comment?: string;
      /** Has these words translated apart from the same words elsewhere. */
      readonly context?: string;
    };

const language = globalThis.document?.documentElement.lang ?? "en";
const browsers = new Intl.NumberFormat().resolvedOptions().locale;

/** For `Intl`: the page's language, in the browser's region if it has one, with the tiles' digits. */
export const locale = new Intl.Locale(browsers.startsWith(`${language}-`) ? browsers : language, {
  numberingSystem: "latn",
}).toString();

const lingui = setupI18n({ locale, messages: { [locale]: {} } });

/** A message in the page's language: `t("{name} made {n, plural, one {# move} other {# moves}}", …)`. */
export function t(message: Message, values: Record<string, string | number> = {}): string {
  return withSlots(message, values).replace(/<(\w+)\/>/g, (_, name) => isolate(`${values[name]}`));
}

/**
 * The message with its numbers in place, and `<name/>` for each other value. Lingui is not shown
 * those, as it would decode a "\u0041" in someone's name.
 */
export function withSlots(message: Message, values: Record<string, unknown>): string {
  const slots = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? value : `<${name}/>`,
  ]);
  // In a build this is the translation, which is compiled to a list.
  const source = typeof message === "object" && "message" in message ? message.message : message;
  return lingui._("", Object.fromEntries(slots), { message: source });
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps text from reordering the words around it, where the two may run in different directions. */
export function isolate(text: string): string {
  const rightToLeft = directionOf(language) === "rtl";
  if (!text || !(rightToLeft || RIGHT_TO_LEFT.test(text))) return text;
  // A browser finds the direction from the first letter, but does not look inside isolated parts.
  const start = rightToLeft && text.includes("\u2069") ? "\u2067" : "\u2068";
  return `${start}${text}\u2069`;
}
