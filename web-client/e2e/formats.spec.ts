import { expectAccessible } from "./support/axe";
import {
  boardOf,
  button,
  giveUp,
  heading,
  join,
  QUICK,
  resultRows,
  startRace,
} from "./support/room";
import { ownBoard, pressSteps, shown, solve } from "./support/solve";
import { expect, test } from "./support/test";

test("a marathon runs board after board, through a reload, and ends with splits", async ({
  page,
  server,
}) => {
  const settings = { format: "marathon", count: 3, width: 3, height: 2, countdownSeconds: 0 };
  await join(page, `r/${await server.createRoom(settings)}`, "Ana");
  await expect(page.getByText("Marathon of 3 boards, 3×2")).toBeVisible();
  await button(page, "Race alone").click();

  await solve(page);
  const second = await shown(ownBoard(page));
  await page.reload();
  await expect(page.getByText("Board 2/3")).toBeVisible();
  await expect(ownBoard(page)).toHaveAttribute("data-board", second);
  await solve(page);
  await solve(page);

  await expect(resultRows(page, "Splits").getByRole("cell")).toHaveText([
    /\d s$/,
    /\d s$/,
    /\d s$/,
  ]);
  await expectAccessible(page);
});

test("a relay shrinks on every screen", async ({ page: ana, newVisitor, server }) => {
  const settings = {
    format: "relay",
    deal: "walk",
    depth: 5,
    countdownSeconds: 0,
    graceSeconds: 0,
  };
  const link = `r/${await server.createRoom(settings)}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");

  await expect(ben.getByText("Relay from 4×4 down to 2×2")).toBeVisible();
  await startRace(ana, ben);

  await solve(ana);
  await expect(ownBoard(ana).getByRole("gridcell")).toHaveCount(9);
  await expect(boardOf(ben, "Ana")).toHaveAttribute("data-board", await shown(ownBoard(ana)));
  await expect(ben.getByRole("listitem")).toContainText("Board 2/3");
  await solve(ana);
  await solve(ana);

  const splits = ben.getByRole("table", { name: "Splits" });
  await expect(splits.getByRole("columnheader")).toHaveText(["Splits", "4×4", "3×3", "2×2"]);
  await expect(resultRows(ben, "Splits")).toHaveText([/^Ana\d/, "Ben you–––"]);
});

test("a match goes on until somebody has the wins", async ({ page: ana, newVisitor, server }) => {
  const link = `r/${await server.createRoom({ ...QUICK, winsNeeded: 2 })}`;
  const ben = await newVisitor();
  await join(ana, link, "Ana");
  await join(ben, link, "Ben");

  await startRace(ana, ben);
  await expect(ben.getByRole("banner")).toContainText("Race 1 · first to 2 wins");
  await giveUp(ben);
  await expect(ben.getByText("You gave up")).toBeVisible();
  await pressSteps(ana, "LL");
  await expect(resultRows(ben).first().getByRole("img")).toHaveAccessibleName("1 of 2 wins");
  await expect(resultRows(ben).last()).toContainText("Gave up");

  await startRace(ana, ben);
  await pressSteps(ana, "LL");
  await expect(ben.getByRole("main")).toContainText(/Ana wins in .*\d:\d\d left/);
  await pressSteps(ben, "LL");
  await expect(heading(ben)).toHaveText("Ana wins the match");
  await expect(heading(ana)).toHaveText("You win the match");
});
