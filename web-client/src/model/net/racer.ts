import { signal } from "@preact/signals";
import type { Course } from "../puzzle/course";
import { parseBoard, writeBoard } from "../puzzle/notation";
import { advance, type Position, positionAt, startOf } from "../puzzle/position";
import type { Handicap, RacerView, Standing } from "./wire";

export type Identity = Pick<Standing, "id" | "name" | "bot" | "ghost">;
export type Outcome = Pick<Standing, "status" | "place" | "timeMs" | "lagMs" | "splits">;

/** One racer, as the server last reported. */
export class Racer {
  readonly outcome = signal<Outcome>({ status: "racing", splits: [] });
  /** Where the racer is, and the steps that led there unless it was a jump. */
  readonly latest;
  /** The boards that this racer must solve. */
  readonly course: Course;
  /** How long after the race's start this racer starts. */
  readonly delayMs: number;

  readonly identity;

  constructor(
    who: Identity,
    raceCourse: Course,
    /** In a race with any handicap, every racer has one. */
    readonly handicap?: Handicap,
  ) {
    this.identity = signal(who);
    this.course = raceCourse.slice(0, handicap?.boards);
    this.delayMs = handicap?.delayMs ?? 0;
    this.latest = signal<{ position: Position; steps?: string }>({
      position: startOf(this.course),
    });
  }

  get who(): Identity {
    return this.identity.value;
  }

  /** False if the steps do not continue from the last known position. */
  follow(seq: number, steps: string): boolean {
    const before = this.latest.peek().position;
    const position = seq === before.seq && advance(before, steps);
    if (position) this.latest.value = { position, steps };
    return Boolean(position);
  }

  /** The position that the server tells of. */
  positionOf({ stage, board, seq }: Pick<RacerView, "stage" | "board" | "seq">): Position {
    const dealt = this.course[stage];
    // `isBegun` knows an untouched board by its identity.
    const untouched = dealt && writeBoard(dealt) === board && (stage > 0 || seq === 0);
    return positionAt(this.course, stage, untouched ? dealt : parseBoard(board), seq);
  }

  update(change: Partial<Outcome>): void {
    this.outcome.value = { ...this.outcome.peek(), ...change };
  }
}
