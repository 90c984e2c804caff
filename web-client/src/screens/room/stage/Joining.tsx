import { showRoomCode } from "../../../model/net/roomCode";
import { useRoom } from "../../../parts/room/context";
import { useInviteBase } from "../../../parts/useInviteBase";
import { Icon } from "../../../ui/Icon";
import { QrCode } from "../../../ui/QrCode";

function useInvitation() {
  const { code, locked, settings } = useRoom().state.room.value;
  const { base, localOnly } = useInviteBase();
  const site = base.replace(/^https?:\/\/|\/$/g, "");
  const qr = <QrCode link={`${base}r/${code}`} label="QR code of the room’s link" />;
  return { qr, site, code: showRoomCode(code), open: settings.open, locked, localOnly };
}

/** How to join, large enough to scan from the back of a room. */
export function JoinPoster() {
  const { qr, site, code, open, locked, localOnly } = useInvitation();
  const caveat =
    (!open && "The door is closed") ||
    (localOnly && "This address works only on this computer") ||
    (locked && "Ask for the room’s password");
  return (
    <section class="big-poster" aria-label="How to join">
      {qr}
      <p class="big-note">
        Scan, or enter this code at <strong>{site}</strong>
      </p>
      <p class="big-code">{code}</p>
      {caveat && (
        <p class="big-note">
          <Icon name="lock" /> {caveat}
        </p>
      )}
    </section>
  );
}

export function JoinCode() {
  const { site, code, open } = useInvitation();
  if (!open) return null;
  return (
    <p class="big-join">
      <span class="big-note">Join at {site}</span> <strong>{code}</strong>
    </p>
  );
}
