import { expect, test } from "vitest";
import { readOptions } from "./options";

const read = (query: string) => readOptions(new URLSearchParams(query));

test("options are read in any case, but the key is kept as it is", () => {
  expect(read("view=Both&max=4&follow=ANA&theme=light&clock=off&headline=0&code&key=aB")).toEqual({
    view: "both",
    max: 4,
    follow: "ana",
    theme: "light",
    clock: false,
    headline: false,
    code: true,
    key: "aB",
  });
});

test("nonsense gives the defaults, which hide the room's code", () => {
  expect(read("view=x&max=-1&theme=&code=hide&clock=x")).toEqual(read(""));
  expect(read("")).toMatchObject({ view: "boards", max: Infinity, theme: "dark", code: false });
});
