import { plural } from "../../ui/format";
import type { Handicap } from "../net/wire";

export const NO_HANDICAP: Handicap = { boards: 1, delayMs: 0 };

/** "2 boards, 5 s late". Empty for one board from the start. */
export function describeHandicap({ boards, delayMs }: Handicap): string {
  const parts = [
    boards > 1 && plural(boards, "board"),
    delayMs > 0 && `${Math.ceil(delayMs / 1000)} s late`,
  ];
  return parts.filter(Boolean).join(", ");
}
