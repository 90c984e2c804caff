import { expectAccessible } from "./support/axe";
import { becomePerson, downloaded, privateLink, takeLink, unfold } from "./support/people";
import { button, heading } from "./support/room";
import { expect, test } from "./support/test";

test("a guest's first visit logs no error", async ({ page }) => {
  const errors: string[] = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto("me");
  await expect(heading(page)).toHaveText("Nothing here yet");
  expect(errors).toEqual([]);
});

test("a private link asks before it replaces someone, and can itself be replaced", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const tablet = await newVisitor();
  await becomePerson(ana, server, "Ana");
  await becomePerson(tablet, server, "Ben");
  const link = await privateLink(ana, server);

  await tablet.goto(link);
  await button(tablet, "Stay as Ben").click();
  await expect(heading(tablet)).toHaveText("Ben");
  await tablet.goto(link);
  await button(tablet, "Switch to Ana").click();
  await expect(heading(tablet)).toHaveText("Ana");
  await tablet.goBack();
  expect(tablet.url()).not.toContain("key");

  await unfold(ana, "Name and privacy");
  await expectAccessible(ana);
  await button(ana, "Replace your private link").click();
  await button(ana, "Replace the link").dblclick();
  expect(await takeLink(ana)).not.toBe(link);
  await tablet.goto(link);
  await button(tablet, "Carry on without it").click();
  await expect(heading(tablet)).toHaveText("Nothing here yet");

  await button(ana, "Change your name").click();
  await ana.getByLabel("Your name", { exact: true }).fill("Anna");
  await button(ana, "Save").click();
  await expect(heading(ana)).toHaveText("Anna");
  expect(await downloaded(ana, "Download your data")).toContain('"Anna"');
  await button(ana, "Be forgotten").click();
  await button(ana, "Forget me for good").click();
  await expect(heading(ana)).toHaveText("Nothing here yet");
});
