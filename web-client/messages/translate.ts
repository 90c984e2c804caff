import { createHash } from "node:crypto";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";
import { type Language, languages } from "../src/ui/language.ts";
import { type Catalogue, readCatalogue } from "./catalogue.ts";
import { findUses } from "./uses.ts";

/** How the name of a script ends that the build copies for each language. */
export const ENGLISH = ".en.js";

/** The script's name, or the names in its code, for another language. */
export const inLanguage = (text: string, language: Language) =>
  text.replaceAll(ENGLISH, `.${language}.js`);

/**
 * Builds each script once for each language, with its translations in place of its messages. So a
 * page loads only the words that it can show, and never waits for a catalogue or looks in one.
 */
export function translate(): Plugin {
  const catalogues = new Map<Language, Catalogue>();
  const english = new Map<string, string>();
  const digest = createHash("sha256");

  function fill(code: string, language: Language): string {
    return inLanguage(code, language).replace(/__(text|message)\(.(.+?).\)/g, (_, kind, id) => {
      const message = catalogues.get(language)?.[id]?.translation || english.get(id);
      const compiled = compileMessageOrThrow(message ?? id);
      return JSON.stringify(kind === "text" ? compiled.join("") : compiled);
    });
  }

  return {
    name: "translate",
    apply: "build",

    async buildStart() {
      for (const language of languages) catalogues.set(language, await readCatalogue(language));
      digest.update(JSON.stringify([...catalogues]));
    },

    // Leaves a mark for each message. One with no values needs no call at run time.
    transform: {
      order: "pre",
      filter: { id: { include: /\/src\/.*\.tsx?$/, exclude: /node_modules/ } },
      handler: (code, file) =>
        findUses(file, code).reduceRight((marked, { id, message, call, source }) => {
          english.set(id, message);
          const [kind, { start, end }] = call.arguments[1] ? ["message", source] : ["text", call];
          return `${marked.slice(0, start)}/*#__PURE__*/__${kind}("${id}")${marked.slice(end)}`;
        }, code),
    },

    // Browsers keep a script for good, so a corrected translation must rename it.
    augmentChunkHash: () => digest.copy().digest("hex"),

    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const chunk of Object.values(bundle)) {
          if (chunk.type !== "chunk") continue;
          const { code, fileName } = chunk;
          if (fileName.endsWith(ENGLISH)) {
            chunk.code = fill(code, "en");
            for (const language of languages.filter((each) => each !== "en")) {
              const source = fill(code, language);
              this.emitFile({ type: "asset", fileName: inLanguage(fileName, language), source });
            }
          } else {
            chunk.code = code.replace(
              /\.en\.js(["'`])/g,
              ".$1+document.documentElement.lang+$1.js$1",
            );
          }
        }
      },
    },
  };
}
