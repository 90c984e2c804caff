import type { Board } from "../../model/puzzle/board";
import type { Run } from "../../model/replay/Run";
import { t } from "../../ui/i18n";

/** A stretch of a run, from after step `from` to after step `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly ms: number;
}

export interface Phase extends Stretch {
  /** What was finished at its end: "Row 2", "Fringe 1" or "Solved". */
  readonly name: string;
  readonly stage: number;
}

/** The name of a board's last phase. */
export const SOLVED = t({ message: "Solved", comment: "The moment a board was finished" });

function stretchOf(run: Run, from: number, to: number): Stretch {
  return { from, to, ms: run.timeAfter(to) - (from ? run.timeAfter(from) : run.startMs) };
}

/**
 * A run cut wherever a row, a fringe or a board was first finished. A fringe is named only when it
 * was finished before the row below it, which keeps the list short for those who solve by rows.
 */
export function phasesOf(run: Run): Phase[] {
  const phases: Phase[] = [];
  const end = (name: string, stage: number, to: number) =>
    phases.push({ name, stage, ...stretchOf(run, phases.at(-1)?.to ?? 0, to) });

  let stage = 0;
  let done = settled(run.positionAfter(0).board, NOTHING);
  for (let seq = 1; seq <= run.steps.length; seq++) {
    const position = run.positionAfter(seq);
    if (position.finished || position.stage > stage) {
      end(SOLVED, stage, seq);
      stage = position.stage;
      done = settled(position.board, NOTHING);
      continue;
    }
    const now = settled(position.board, done);
    if (now.fringes > done.fringes && now.fringes >= now.rows)
      end(
        t(
          {
            message: "Fringe {number}",
            comment: "A row of the board, with the column under its first tile",
          },
          { number: now.fringes },
        ),
        stage,
        seq,
      );
    else if (now.rows > done.rows)
      end(
        t({ message: "Row {number}", comment: "A row of the board" }, { number: now.rows }),
        stage,
        seq,
      );
    done = now;
  }
  return phases;
}

/** The longest waits before a step, longest first. A wait under twice the usual one is no pause. */
export function pausesOf(run: Run, count = 3): Stretch[] {
  const usual = (run.endMs - run.startMs) / run.steps.length;
  return run.times
    .map((_, from) => stretchOf(run, from, from + 1))
    .filter(({ ms }) => ms > 2 * usual)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, count);
}

interface Settled {
  readonly rows: number;
  readonly fringes: number;
}

const NOTHING: Settled = { rows: 0, fringes: 0 };

/** How many leading rows and fringes are home. The last two of each come together, with the win. */
function settled({ width, height, cells }: Board, known: Settled): Settled {
  const isHome = (first: number, stride: number, length: number) => {
    for (let i = 0; i < length; i++)
      if (cells[first + i * stride] !== first + i * stride + 1) return false;
    return true;
  };
  let { rows, fringes } = known;
  while (rows < height - 2 && isHome(rows * width, 1, width)) rows++;
  while (fringes < Math.min(rows, width - 2) && isHome(fringes, width, height)) fringes++;
  return { rows, fringes };
}
