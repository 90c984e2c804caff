import { readdirSync, readFileSync } from "node:fs";
import { languages } from "../src/ui/language.ts";
import { findBareText } from "./bareText.ts";
import { type Catalogue, fileOf, readCatalogue, writeCatalogue } from "./catalogue.ts";
import { checkNames, checkTranslation, shapeOf } from "./shape.ts";
import { findUses, placeOf, propertiesOf } from "./uses.ts";

const USAGE = `npm run messages -- COMMAND
  extract            brings the catalogues in line with the code
  lint [PATH…]       finds bare text and faulty messages in the code
  check [LANGUAGE…]  finds missing, stale and faulty translations`;

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((name) => `src/${name.replaceAll("\\", "/")}`)
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/fixtures\//.test(file))
  .sort()
  .map((file) => ({ file, code: readFileSync(file, "utf8") }));

function fail(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

function attempt(place: string, check: () => void): void {
  try {
    check();
  } catch (error) {
    fail(`${place}: ${error instanceof Error ? error.message : error}`);
  }
}

/** In the order of the code, which keeps a screen's messages together. */
function messagesInCode(): Catalogue {
  const messages: Catalogue = {};
  for (const { file, code } of sources) {
    for (const { id, message, context, comment } of findUses(file, code)) {
      const { comments = [], origin = [] } = messages[id] ?? {};
      messages[id] = {
        message,
        context,
        translation: message,
        comments: comment && !comments.includes(comment) ? [...comments, comment] : comments,
        origin: origin.some(([known]) => known === file) ? origin : [...origin, [file]],
      };
    }
  }
  return messages;
}

async function extract(): Promise<void> {
  const messages = Object.entries(messagesInCode());
  for (const language of languages) {
    const known = await readCatalogue(language);
    const entries = messages.map(([id, entry]) => {
      const { translation = "", extra } = known[id] ?? {};
      return [id, language === "en" ? entry : { ...entry, translation, extra }];
    });
    await writeCatalogue(language, Object.fromEntries(entries));
  }
  console.log(`${messages.length} messages`);
}

function lint(paths: string[]): void {
  for (const { file, code } of sources) {
    if (paths.length && !paths.some((path) => file.startsWith(path))) continue;
    for (const span of findBareText(file, code))
      fail(`${placeOf(file, code, span)}: bare text ${code.slice(span.start, span.end).trim()}`);
    for (const { message, call } of findUses(file, code)) {
      const values = Object.keys(propertiesOf(call.arguments[1]) ?? {});
      attempt(placeOf(file, code, call), () => checkNames(values, shapeOf(message, "en").names));
    }
  }
}

async function check(only: string[]): Promise<void> {
  for (const name of only)
    if (!languages.some((language) => language === name))
      fail(`There is no language ${name}. There are ${languages.join(", ")}.`);
  const messages = messagesInCode();
  for (const language of languages.filter((each) => !only.length || only.includes(each))) {
    const catalogue = await readCatalogue(language);
    for (const [id, { message = "" }] of Object.entries({ ...catalogue, ...messages })) {
      attempt(`${fileOf(language)}: "${message}"`, () => {
        const { translation, extra } = catalogue[id] ?? {};
        if (!messages[id]) throw new Error("no longer in the code; run extract");
        if (!catalogue[id]) throw new Error("not in the catalogue; run extract");
        if (!translation) throw new Error("not translated");
        if (`${extra?.flags}`.includes("fuzzy")) throw new Error("marked as needing work");
        checkTranslation(message, translation, language);
      });
    }
  }
}

const [command, ...rest] = process.argv.slice(2);
if (command === "extract") await extract();
else if (command === "lint") lint(rest);
else if (command === "check") await check(rest);
else fail(USAGE);
