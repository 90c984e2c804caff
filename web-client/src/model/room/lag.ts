import type { Outcome } from "../net/racer";
import type { MemberView, Settings } from "../net/wire";

/** The part of a member's round trip that is past the credit, and so counts in their time. */
export function uncreditedMs(member: MemberView | undefined, { lagCreditMs }: Settings): number {
  return Math.max(0, (member?.pingMs ?? 0) - lagCreditMs);
}

/** The finishers who are placed above somebody whose finish reached the server before theirs. */
export function placedByCredit<Row extends Outcome>(bestFirst: readonly Row[]): Row[] {
  const arrival = ({ timeMs = Infinity, lagMs = 0 }: Outcome) => timeMs + lagMs;
  return bestFirst.filter((row, index) =>
    bestFirst.slice(index + 1).some((below) => arrival(below) < arrival(row)),
  );
}
