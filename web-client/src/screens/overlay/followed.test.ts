import { expect, test } from "vitest";
import { including, rowNamed } from "./followed";

const row = (name: string, ghost = false) => ({ racer: { who: { name, ghost } } });
const [ghost, ben, ana] = [row("Ana", true), row("Ben"), row("Ana")];

test("a name means the person, and their ghost only in their absence", () => {
  expect(rowNamed([ghost, ben, ana], "ana")).toBe(ana);
  expect(rowNamed([ghost, ben], "ana")).toBe(ghost);
  expect(rowNamed([ghost, ben], undefined)).toBeUndefined();
});

test("the followed racer is shown even from behind", () => {
  expect(including([ghost, ben], ana)).toEqual([ghost, ana]);
  expect(including([ghost, ben], ghost)).toEqual([ghost, ben]);
});
