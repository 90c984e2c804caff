import { expect, test, vi } from "vitest";
import { translateName } from "./givenNames";

// A language that is written in capitals, and puts the adjective last.
vi.mock("../../ui/i18n", () => ({
  t: ({ message }: { message: string }, values?: Record<string, string>) =>
    values ? `${values.animal} ${values.trait}` : message.toUpperCase(),
}));

test.each([
  ["Brave Badger", false, "BADGER BRAVE"],
  ["Witty Zebra 2", false, "ZEBRA WITTY 2"],
  ["Someone", false, "SOMEONE"],
  ["Fox 3", true, "FOX 3"],
  ["Fox", false, "Fox"],
  ["Fox Mulder", true, "Fox Mulder"],
  ["Someone Else", false, "Someone Else"],
  ["Brave Ana", false, "Brave Ana"],
  ["brave badger", false, "brave badger"],
  ["あな", false, "あな"],
])("%s (bot: %s) is read as %s", (name, bot, read) => {
  expect(translateName(name, bot)).toBe(read);
});
