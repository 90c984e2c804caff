import "./invite.css";
import { useState } from "preact/hooks";
import { showRoomCode } from "../../../model/net/roomCode";
import { useRoom } from "../../../parts/room/context";
import { useInviteBase } from "../../../parts/useInviteBase";
import { Button } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../ui/i18n";
import { lazy } from "../../../ui/lazy";
import { rich } from "../../../ui/rich";
import { BigScreenButton } from "../stage/BigScreenButton";

const QrCode = lazy(async () => (await import("../../../ui/QrCode")).QrCode);

export function Invite() {
  const { state } = useRoom();
  const { code, locked, members, settings } = state.room.value;
  const { base, localOnly } = useInviteBase();
  const [showingQr, showQr] = useState(false);
  const link = `${base}r/${code}`;

  return (
    <section class="invite card" aria-labelledby="invite-title">
      <div class="invite-words">
        <h2 id="invite-title">{t("Invite friends with this code")}</h2>
        <p class="invite-code" translate={false}>
          <bdi dir="ltr">{showRoomCode(code)}</bdi>
        </p>
        <p class="invite-link">
          <bdi>{link}</bdi>
        </p>
      </div>
      <div class="invite-buttons">
        <CopyButton text={link} kind={members.length < 2 ? "main" : "plain"}>
          {t("Copy link")}
        </CopyButton>
        <Button icon="qr" onClick={() => showQr(true)}>
          {t("QR code")}
        </Button>
      </div>
      <BigScreenButton />
      {!settings.open && (
        <p class="invite-note muted">
          <Icon name="lock" /> {t("The door is closed, so nobody new can join.")}
        </p>
      )}
      {locked && (
        <p class="invite-note muted">
          <Icon name="lock" /> {t("They will need the room’s password too.")}
        </p>
      )}
      {localOnly && state.isHost.value && (
        <p class="invite-note muted">
          {rich(
            "This link works only on this computer. For friends, start the server with <code>FIFTEEN_PUBLIC_URL</code> set to an address that they can reach.",
            { code: (text) => <code>{text}</code> },
          )}
        </p>
      )}
      {showingQr && (
        <Dialog title={t("Scan to join")} onClose={() => showQr(false)}>
          <QrCode link={link} label={t("QR code of the room’s link")} />
        </Dialog>
      )}
    </section>
  );
}
