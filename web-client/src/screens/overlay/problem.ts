import type { CloseReason, Health } from "../../model/net/connection";
import { t } from "../../ui/i18n";

const COPY_AGAIN = t("Copy this overlay’s link from the lobby again");

const REFUSALS: Partial<Record<CloseReason["code"], string>> = {
  no_such_room: t("This room has closed"),
  ended: t("This room has closed"),
  room_closed: t("This room cannot be watched"),
  blocked: t("You are blocked from this room"),
};

/** What the overlay says in place of the race, if anything. */
export function problemOf(
  closeReason: Pick<CloseReason, "code"> | undefined,
  health: Health,
  wasIn: boolean,
): string | undefined {
  const refusal = closeReason && REFUSALS[closeReason.code];
  if (refusal) return refusal;
  // An overlay has no seat to lose. Once it is in, only a new password shuts it out.
  if (closeReason && wasIn) return `${t("The room’s password changed.")} ${COPY_AGAIN}`;
  // A private server refuses a missing or old key at the handshake, and a browser never tells why.
  if (closeReason || health === "blocked") return COPY_AGAIN;
  if (health === "online") return undefined;
  return wasIn ? t("Reconnecting…") : t("Connecting…");
}
