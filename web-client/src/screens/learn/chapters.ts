import type { Board } from "../../model/puzzle/board";
import { t } from "../../ui/i18n";

/** Where some tiles of a 3×3 stand, by rows, with a dot for any other cell: `1.2/..3/...`. */
export type Pattern = string;

export interface Chapter {
  readonly part: string;
  readonly title: string;
  readonly advice: string;
  /** What earlier chapters finished, and this one has no need to move. */
  readonly settled: Pattern;
  readonly goal: Pattern;
  /** The advice makes sense only while the board matches one of these. By default, `settled`. */
  readonly needs?: readonly Pattern[];
  readonly trap?: Trap;
}

/** Where the second tile of a pair is stuck, and the way out: take it `away`, then park again. */
interface Trap {
  readonly at: readonly Pattern[];
  readonly advice: string;
  readonly away: readonly Pattern[];
  readonly adviceOnceAway: string;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    part: t("The top row"),
    title: t("Bring 1 to its corner"),
    advice: t(
      "Get the ringed tile to the dashed cell. Tap a tile beside the gap, or press an arrow key, to slide it. Then walk the gap around in front of it, and slide it again.",
    ),
    settled: ".../.../...",
    goal: "1../.../...",
  },
  {
    part: t("The top row"),
    title: t("Park 2 in the far corner"),
    advice: t(
      "The last tile of a row cannot get in by itself, so the last two go in as a pair. Leave 1 alone, and put 2 where 3 belongs.",
    ),
    settled: "1../.../...",
    goal: "1.2/.../...",
  },
  {
    part: t("The top row"),
    title: t("Put 3 under 2"),
    advice: t("Keep 2 in the corner while you walk 3 to the cell below it."),
    settled: "1../.../...",
    goal: "1.2/..3/...",
    needs: ["1.2/.../..."],
    trap: {
      at: ["132/.../...", "102/.3./..."],
      advice: t(
        "3 is stuck, which happens to everyone. To free it, let 2 out of the corner and take 3 down to the bottom row.",
      ),
      away: ["1../.../3..", "1../.../.3.", "1../.../..3"],
      adviceOnceAway: t("Keep 3 in the bottom row while you park 2 in the far corner again."),
    },
  },
  {
    part: t("The top row"),
    title: t("Slide the pair home"),
    advice: t("Bring the gap between 1 and 2 without moving 3. Then slide 2 left, and 3 up."),
    settled: "1../.../...",
    goal: "123/.../...",
    needs: ["1.2/..3/...", "120/..3/..."],
  },
  {
    part: t("The last two rows"),
    title: t("Park 7 where 4 belongs"),
    advice: t(
      "The last two rows are solved together, a column at a time. 4 and 7 go in as a pair, just as 2 and 3 did. Leave the top row alone.",
    ),
    settled: "123/.../...",
    goal: "123/7../...",
  },
  {
    part: t("The last two rows"),
    title: t("Put 4 beside 7"),
    advice: t("Keep 7 where it is while you walk 4 to the cell on its right."),
    settled: "123/.../...",
    goal: "123/74./...",
    needs: ["123/7../..."],
    trap: {
      at: ["123/7../4..", "123/7../04."],
      advice: t("4 is stuck. To free it, let 7 out and take 4 over to the right-hand column."),
      away: ["123/..4/...", "123/.../..4"],
      adviceOnceAway: t("Keep 4 in the right-hand column while you park 7 again."),
    },
  },
  {
    part: t("The last two rows"),
    title: t("Slide the pair home"),
    advice: t("Bring the gap under 7 without moving 4. Then slide 7 down, and 4 left."),
    settled: "123/.../...",
    goal: "123/4../7..",
    needs: ["123/74./...", "123/04./7.."],
  },
  {
    part: t("The last corner"),
    title: t("Turn the last three"),
    advice: t("Move 5, 6 and 8 round in a circle, either way. They always fall into place."),
    settled: "123/4../7..",
    goal: "123/456/780",
  },
];

/** The tile that a pattern wants in each cell. */
export function tilesOf(pattern: Pattern): (number | undefined)[] {
  return Array.from(pattern.replaceAll("/", ""), (cell) =>
    cell === "." ? undefined : Number(cell),
  );
}

/** Whether the board matches any of the patterns. */
export function matches({ cells }: Board, ...patterns: Pattern[]): boolean {
  return patterns.some((pattern) =>
    cells.every((tile, cell) => {
      const wanted = pattern[cell + Math.floor(cell / 3)];
      return wanted === "." || Number(wanted) === tile;
    }),
  );
}
