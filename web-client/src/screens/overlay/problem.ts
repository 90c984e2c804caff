import type { CloseReason, Health } from "../../model/net/connection";

const COPY_AGAIN = "Copy this overlay’s link from the lobby again";

/** What the overlay says in place of the race, if anything. */
export function problemOf(
  closeReason: Pick<CloseReason, "code"> | undefined,
  health: Health,
  wasIn: boolean,
): string | undefined {
  if (closeReason?.code === "no_such_room") return "This room has closed";
  // An overlay has no seat to lose. Once it is in, only a new password shuts it out.
  if (closeReason && wasIn) return `The room’s password changed. ${COPY_AGAIN}`;
  // A private server refuses a missing or old key at the handshake, and a browser never tells why.
  if (closeReason || health === "blocked") return COPY_AGAIN;
  if (health === "online") return undefined;
  return wasIn ? "Reconnecting…" : "Connecting…";
}
