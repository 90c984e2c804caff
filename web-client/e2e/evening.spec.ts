import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { button, giveUp, heading, join, PHONE, QUICK, resultRows, setUp } from "./support/room";
import { ownBoard, pressSteps, solve } from "./support/solve";
import { expect, test } from "./support/test";

const table = (page: Page) => resultRows(page, "The evening’s table");

/** The host starts the round, and `racers` solve it in that order. */
async function playRound(host: Page, round: number, ...racers: Page[]): Promise<void> {
  await button(host, `Start round ${round}`).click();
  for (const racer of racers) {
    await expect(ownBoard(racer)).toBeVisible();
    await pressSteps(racer, "LL");
    await expect(ownBoard(racer)).toBeHidden();
  }
}

test("teams play for points, and the evening ends on a podium with its replays and a CSV", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, winsNeeded: 2 })}`;
  const ben = await newVisitor(PHONE);
  await join(ana, link, "Ana");
  await join(ben, link, "=Ben");
  await setUp(ana, "Evening");
  await ana.getByRole("radio", { name: "Points" }).check();
  for (let taps = 0; taps < 3; taps++) await button(ana, "Rounds: less").click();
  await ana.getByRole("radio", { name: "3", exact: true }).check();
  await expectAccessible(ana);
  await button(ana, "Save").click();
  await expect(ben.getByText("points over 2 rounds, in 3 teams")).toBeVisible();

  await button(ana, "Move =Ben from the Bees").click();
  await ana.getByRole("button", { name: "Frogs" }).click();
  await expect(ben.getByText("You race for the Frogs")).toBeVisible();

  await button(ana, "Start round 1").click();
  await giveUp(ben);
  await pressSteps(ana, "LL");
  await expect(table(ben)).toHaveText([/^1AnaFoxes2$/, /^2=Ben youFrogs0$/]);

  await button(ana, "Start round 2").click();
  await giveUp(ana);
  await pressSteps(ben, "LL");
  await expect(heading(ben)).toHaveText("The Foxes and Frogs share the evening");
  await expect(table(ben).last().getByRole("img")).toHaveAccessibleName("up 1 place");
  await expect(ben.getByRole("list", { name: "Podium" })).toHaveText("Ana=Ben1st 2 points");
  await expect(ben.getByRole("link", { name: /^Round \d$/ })).toHaveCount(2);
  await expectAccessible(ben);

  const [file] = await Promise.all([
    ana.waitForEvent("download"),
    button(ana, "Save as CSV").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toContain(
    "1,Ana,Foxes,2,2,\r\n1,'=Ben,Frogs,2,,2",
  );
});

test("in a knockout, whoever is out or late is told why they watch", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const link = `r/${await server.createRoom({ ...QUICK, series: "knockout", rounds: 2 })}`;
  const [ben, mei, sam] = [await newVisitor(), await newVisitor(), await newVisitor()];
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await join(mei, link, "Mei");
  await playRound(ana, 1, ben, mei, ana);
  await expect(ana.getByText("You went out in round 1")).toBeVisible();
  await join(sam, link, "Sam");
  await expect(sam.getByText("This knockout began without you")).toBeVisible();
  await expect(table(sam).last()).toContainText("Ana out");

  await button(ben, "Ready for round 2").click();
  await expect(mei.getByText("Everyone is waiting for you")).toBeVisible();
  await button(mei, "Ready for round 2").click();
  await expect(ana.getByRole("timer")).toBeVisible();
  await expect(ana.getByText("You went out in round 1")).toBeVisible();
  await giveUp(ben);
  await pressSteps(mei, "LL");
  await expect(heading(sam)).toHaveText("Mei wins the evening");
});

test("the host evens it out, adjusts it and clears it", async ({
  page: ana,
  newVisitor,
  server,
}) => {
  const settings = { width: 2, height: 2, countdownSeconds: 0 };
  const link = `r/${await server.createRoom(settings)}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");
  await button(ana, "Even it out").click();
  await expect(ana.getByText("Race this board once first")).toBeVisible();

  await button(ana, "Set handicaps").click();
  const hers = ana.getByRole("group", { name: "Ana" });
  await hers.getByRole("button", { name: "Boards: more" }).click();
  await hers.getByRole("button", { name: "Seconds late: more" }).click();
  await button(ana, "Save").click();
  await expect(ana.getByText("You solve 2 boards, and start 1 s late")).toBeVisible();
  await expect(ben.getByText("You solve 1 board, and start on time")).toBeVisible();

  await button(ben, "I’m ready").click();
  await button(ana, "I’m ready").click();
  await solve(ben);
  await solve(ana);
  await solve(ana);
  await expect(resultRows(ben).last()).toContainText("2 boards, 1 s late");

  await button(ana, "Adjust handicaps").click();
  await button(ana, "Clear them all").click();
  await expect(ben.getByText("You solve 1 board")).toBeHidden();
});

test("fewest moves brings its time limit, and its results lead with the counts", async ({
  page,
  server,
}) => {
  await join(page, `r/${await server.createRoom(QUICK)}`, "Ana");
  await setUp(page, "Game");
  await page.getByRole("radio", { name: "Fewest moves" }).check();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { name: /fewest moves.* 3:00 limit/i })).toBeVisible();
  await button(page, "Race alone").click();
  await expect(ownBoard(page)).toBeVisible();
  await pressSteps(page, "LRLL");
  await expect(resultRows(page).getByRole("strong")).toHaveText("4");
  await expect(resultRows(page)).toContainText("4 +2");
  await expect(page.getByText("The shortest solution takes 2 moves.")).toBeVisible();
});
