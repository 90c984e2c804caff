import { t } from "../../../ui/i18n";
import type { Solve } from "../solve";

/** What a file holds. */
export interface Imported {
  readonly solves: readonly Solve[];
  /** The sessions with solves of other puzzles, and how many of those each has. */
  readonly passedOver: readonly { readonly name: string; readonly count: number }[];
}

/** Why a file was refused, in words for the player. */
export class ImportError extends Error {}

export type DateOrder = "dayFirst" | "monthFirst";

/** Every date in the file could be read either way, so the player must say which is meant. */
export class AmbiguousDates extends Error {
  constructor(
    readonly example: string,
    readonly readings: Readonly<Record<DateOrder, Date>>,
  ) {
    super(example);
  }
}

const EXCERPT_LENGTH = 40;

/** The refusal of an `entry`, such as "Row 7", for the value of one field. */
export function faultIn(entry: string, field: string, value: unknown, advice: string): ImportError {
  if (value === undefined)
    return new ImportError(
      t(
        { message: "{entry} has no “{field}”.", comment: "{entry} is “Solve 7” or “Row 7”" },
        { entry, field },
      ),
    );
  const found = JSON.stringify(value).slice(0, EXCERPT_LENGTH);
  const fault = t(
    {
      message: "{entry} has {found} as its “{field}”.",
      comment: "{entry} is “Solve 7” or “Row 7”",
    },
    { entry, found, field },
  );
  return new ImportError(`${fault} ${advice}`);
}
