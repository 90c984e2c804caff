import { h } from "preact";
import { expect, test } from "vitest";
import { t } from "./i18n";
import { matchLanguage } from "./language";
import { rich } from "./rich";

test("the browser's first language that we have is picked, whatever its region or script", () => {
  const wishes = [["pt-BR"], ["zh-TW"], ["in"], ["fr-CA", "DE-at", "en"], ["fr"], ["sid"], [null]];
  expect(wishes.map(matchLanguage).join()).toBe("pt,zh-Hans,id,de,,,");
});

test("a name stays as it was typed", () => {
  for (const name of ["\\u0041", "{n}", "<n/>", "$&", "#"])
    expect(t("{name} has {n, number}", { name, n: 1204 })).toBe(`${name} has 1,204`);
});

test("a name that runs from right to left is isolated", () => {
  expect(t("{name} wins", { name: "ليلى" })).toBe("\u2068ليلى\u2069 wins");
});

test("markup comes from the message, never from a value", () => {
  const parts = rich("<b>{name}</b> wins", { name: "<b>Al</b>", b: (text) => h("b", {}, text) });
  expect(parts).toMatchObject([
    "",
    { type: "b", props: { children: ["", "<b>Al</b>", ""] } },
    " wins",
  ]);
});
