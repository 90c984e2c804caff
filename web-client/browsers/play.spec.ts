import { solutionOf } from "../e2e/support/solution";
import { test } from "./test";
import { boardOf, control, field, type Visitor } from "./visitor";

/** Won by "URUL". */
const START = "1 2 0/4 6 3/7 5 8";
const AFTER_UR = "1 2 3/4 0 6/7 5 8";
const SOLVED = "1 2 3/4 5 6/7 8 0";
const SETTINGS = { board: START, countdownSeconds: 0 };

async function join(visitor: Visitor, name: string): Promise<void> {
  await visitor.submit(field("Your name"), name);
  await visitor.expectText(/Lobby/, "//h1");
}

test("two join by link, race by keys and by pointer, reload, and open the replay", async ({
  open,
  server,
}) => {
  const link = `r/${await server.createRoom(SETTINGS)}`;
  const ana = await open(link);
  await join(ana, "Ana");
  // The windows share a browser, so Ben joins as its guest.
  const ben = await open(link);
  await ben.expectText(/or join as someone else/, "//h1");
  await join(ben, "Ben");
  for (const visitor of [ana, ben]) await visitor.click(control("I’m ready"));

  await ben.expectBoard(START);
  await ben.clickSteps("UR");
  await ana.expectBoard(AFTER_UR, boardOf("Ben"));
  await ben.reload();
  await ben.expectBoard(AFTER_UR);

  await ana.pressSteps("URUL");
  await ben.expectText(/Ana wins in/);
  await ben.clickSteps("UL");
  await ben.expectText(/^Ana wins by/, "//h1");
  await ana.expectText(/^You win by/, "//h1");

  await ana.goTo(await ana.linkOf(control("Watch replay")));
  await ana.expectText(/Ana won in/, "//h1");
  await ana.expectBoard(START, boardOf("Ana"));
  await ana.click(control("Play"));
  await ana.expectBoard(SOLVED, boardOf("Ana"));
});

test("a race rides out a crash of the server, with the moves made meanwhile", async ({
  open,
  server,
}) => {
  const ana = await open(`r/${await server.createRoom(SETTINGS)}`);
  await join(ana, "Ana");
  await ana.click(control("Race alone"));
  await ana.expectBoard(START);
  await ana.pressSteps("U");

  await server.kill();
  await ana.expectText(/Reconnecting…/);
  await ana.pressSteps("R");
  await ana.expectBoard(AFTER_UR);
  await server.start();

  await ana.pressSteps("UL");
  await ana.expectText(/^You solve it in/, "//h1");
  await ana.expectText(/^4\b/, "//table//tbody//td");
});

test("a practice solve is timed, and is still in the history after a reload", async ({ open }) => {
  const visitor = await open("practice?size=3x3&deal=walk&depth=6&seed=friday");
  await visitor.expectText(/The clock starts at your first move/);
  const steps = solutionOf(await visitor.board());
  await visitor.pressSteps(steps);
  await visitor.expectText(/Solved in \d/);

  const entry = new RegExp(`Personal bests.*\\b${steps.length} moves`, "s");
  await visitor.click(control("History"));
  await visitor.expectText(entry);
  await visitor.reload();
  await visitor.expectText(entry);
});
