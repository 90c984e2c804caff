import { expect } from "@playwright/test";
import { test } from "./test";
import { control } from "./visitor";

test("a group of options has no empty space below it", async ({ open }) => {
  const visitor = await open("");
  await visitor.click(control("Preferences"));
  const group = "//fieldset[legend='Theme']";
  const space = async () =>
    (await visitor.bottomOf(group)) - (await visitor.bottomOf(`${group}/div`));
  await expect.poll(space).toBeCloseTo(0, 0);
});
