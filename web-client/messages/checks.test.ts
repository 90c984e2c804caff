import { expect, test } from "vitest";
import { findBareText } from "./bareText";
import { checkTranslation } from "./shape";
import { findUses } from "./uses";

const ENGLISH = "<b>{name}</b> made {n, plural, one {# move} other {# moves}}";

test.each([
  ["de", "<b>{Name}</b>: {n, number}", "must be b, n, name"],
  ["de", "{name}: {n, number}", "must be b, n, name"],
  ["de", "<b>{name}: {n, number}", "a tag has no partner"],
  ["de", "<b>{name, number}</b>: {n, number}", "{name} is text"],
  ["de", "<b>{name}</b>: {n, plural, one {# Zug}", "Unexpected message end"],
  ["ru", "<b>{name}</b>: {n, plural, one {# ход} other {# хода}}", "many, few is missing"],
  ["ja", "<b>{name}</b>: {n, plural, one {#手} other {#手}}", "no plural form one"],
])("in %s, %j is refused", (language, translation, cause) => {
  expect(() => checkTranslation(ENGLISH, translation, language)).toThrow(cause);
});

test("a translation may reorder its placeholders, and do without a plural", () => {
  expect(() => checkTranslation(ENGLISH, "{n, number}手 <b>{name}</b>", "ja")).not.toThrow();
});

test("bare text is found in children, in spoken attributes and in sentences", () => {
  const code = `
    announce("You win");
    throw new Error("No canvas here");
    <p class="muted wide" title="Close" aria-label={t("Open it")}>
      Hello{on ? "on" : t("off")} · 4×4
    </p>`;
  const found = findBareText("a.tsx", code).map(({ start, end }) => code.slice(start, end).trim());
  expect(found.sort()).toEqual(['"Close"', '"You win"', '"on"', "Hello"]);
});

test("a message that is put together cannot be extracted", () => {
  expect(() => findUses("a.ts", '\nt("Hello " + name)')).toThrow("a.ts:2: write the message out");
});
