import { t } from "../../ui/i18n";
import type { Handicap } from "../net/wire";

export const NO_HANDICAP: Handicap = { boards: 1, delayMs: 0 };

/** "2 boards, 5 s late". Empty for one board from the start. */
export function describeHandicap({ boards, delayMs }: Handicap): string {
  const seconds = Math.ceil(delayMs / 1000);
  if (!seconds)
    return boards > 1 ? t("{boards, plural, one {# board} other {# boards}}", { boards }) : "";
  return boards > 1
    ? t("{boards, plural, one {# board} other {# boards}}, {seconds, number} s late", {
        boards,
        seconds,
      })
    : t(
        {
          message: "{seconds, number} s late",
          comment: "A handicap: starts so many seconds after the others",
        },
        { seconds },
      );
}
