import { expect, test } from "vitest";
import { LiveRace } from "../net/liveRace";
import { headline } from "./headline";
import { standingsOf } from "./standings";

const BOARD = "1 2 3/4 5 6/0 7 8";

/** A marathon of two boards, after each racer has played the given steps. */
function raceAfter(played: Record<string, string>): LiveRace {
  const racers = Object.keys(played).map((id) => ({ id, name: id, bot: false, ghost: false }));
  const race = new LiveRace("race", "seed", [BOARD, BOARD], racers);
  for (const [id, steps] of Object.entries(played)) race.racer(id)?.follow(0, steps);
  return race;
}

const told = (race: LiveRace, you?: string) => headline(race, standingsOf(race), you).text;

test("ranks go by finish, stage and distance, are shared when level, and put forfeits last", () => {
  const race = raceAfter({
    Quit: "LLL",
    Slow: "",
    Same: "",
    Near: "L",
    Next: "LLDD",
    Done: "LLLL",
  });
  race.racer("Quit")?.update({ status: "forfeit" });
  race.racer("Done")?.update({ status: "finished", place: 1, timeMs: 900 });
  expect(standingsOf(race).map(({ rank, racer }) => `${rank} ${racer.who.name}`)).toEqual([
    "1 Done",
    "2 Next",
    "3 Near",
    "4 Slow",
    "4 Same",
    "6 Quit",
  ]);
});

test("with handicaps, the one who has done more of their own course is ahead", () => {
  const racer = (id: string, boards: number) => ({
    id,
    name: id,
    bot: false,
    ghost: false,
    handicap: { boards, delayMs: 0 },
  });
  const race = new LiveRace(
    "race",
    "seed",
    [BOARD, BOARD, BOARD],
    [racer("Ana", 3), racer("Ben", 1)],
  );
  race.racer("Ana")?.follow(0, "LL");
  expect(told(race)).toBe("Ana leads");
  race.racer("Ben")?.follow(0, "L");
  expect(told(race)).toBe("Ben leads");
  race.racer("Ben")?.follow(1, "L");
  expect(told(race)).toBe("Ben solves it");
});

test("with fewest moves nobody leads, and the winner is told by their count", () => {
  const race = raceAfter({ Ana: "", Ben: "LLLL" });
  race.rules.value = { goal: "moves", blind: false };
  expect(standingsOf(race).map(({ rank }) => rank)).toEqual([1, 1]);
  expect(told(race, "Ben")).toBe("Fewest moves wins");

  const ben = { id: "Ben", name: "Ben", bot: false, ghost: false, splits: [], moves: 4 };
  const players = [{ ...ben, status: "finished" as const, place: 1, timeMs: 900 }];
  race.end({ type: "results", race: "race", players, interrupted: false });
  expect(told(race, "Ben")).toBe("You win in 4 moves");
});

test("the headline names a leader only when there is one", () => {
  expect(told(raceAfter({ Ana: "", Ben: "" }))).toBe("Neck and neck");
  expect(told(raceAfter({ Ana: "", Ben: "L" }))).toBe("Ben leads");
});

test("a won board is no lead and no win until the server has placed it", () => {
  expect(told(raceAfter({ Ana: "LLLL", Ben: "LLL" }))).toBe("Ana solves it");
  expect(told(raceAfter({ Ana: "LLLL", Ben: "LLLL" }), "Ana")).toBe("Photo finish");
});

test.each([
  [undefined, "You win in 27.10 s"],
  [31_300, "You win by 4.20 s"],
  [27_114, "You win by 0.01 s"],
  [27_104, "You win by a hair"],
  [27_100, "You win by a hair"],
])("a runner-up at %s ms gives %j", (timeMs, words) => {
  const race = raceAfter({ Ana: "LLLL", Ben: "" });
  race.racer("Ana")?.update({ status: "finished", place: 1, timeMs: 27_100 });
  if (timeMs) race.racer("Ben")?.update({ status: "finished", place: 2, timeMs });
  expect(told(race, "Ana")).toBe(words);
});
