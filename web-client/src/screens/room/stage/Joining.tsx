import { showRoomCode } from "../../../model/net/roomCode";
import { useRoom } from "../../../parts/room/context";
import { useInviteBase } from "../../../parts/useInviteBase";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../ui/i18n";
import { QrCode } from "../../../ui/QrCode";
import { rich } from "../../../ui/rich";

function useInvitation() {
  const { code, locked, settings } = useRoom().state.room.value;
  const { base, localOnly } = useInviteBase();
  const site = base.replace(/^https?:\/\/|\/$/g, "");
  const qr = <QrCode link={`${base}r/${code}`} label={t("QR code of the room’s link")} />;
  return { qr, site, code: showRoomCode(code), open: settings.open, locked, localOnly };
}

/** How to join, large enough to scan from the back of a room. */
export function JoinPoster() {
  const { qr, site, code, open, locked, localOnly } = useInvitation();
  const caveat =
    (!open && t("The door is closed")) ||
    (localOnly && t("This address works only on this computer")) ||
    (locked && t("Ask for the room’s password"));
  return (
    <section class="big-poster" aria-label={t("How to join")}>
      {qr}
      <p class="big-note">
        {rich("Scan, or enter this code at {site}", { site: <strong dir="ltr">{site}</strong> })}
      </p>
      <p class="big-code" dir="ltr" translate={false}>
        {code}
      </p>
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
      <span class="big-note">{t("Join at {site}", { site })}</span>{" "}
      <strong dir="ltr" translate={false}>
        {code}
      </strong>
    </p>
  );
}
