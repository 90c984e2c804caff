import "./invite.css";
import { useState } from "preact/hooks";
import { showRoomCode } from "../../../model/net/roomCode";
import { useRoom } from "../../../parts/room/context";
import { useInviteBase } from "../../../parts/useInviteBase";
import { Button } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { lazy } from "../../../ui/lazy";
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
        <h2 id="invite-title">Invite friends with this code</h2>
        <p class="invite-code">{showRoomCode(code)}</p>
        <p class="invite-link">{link}</p>
      </div>
      <div class="invite-buttons">
        <CopyButton text={link} kind={members.length < 2 ? "main" : "plain"}>
          Copy link
        </CopyButton>
        <Button icon="qr" onClick={() => showQr(true)}>
          QR code
        </Button>
      </div>
      <BigScreenButton />
      {!settings.open && (
        <p class="invite-note muted">
          <Icon name="lock" /> The door is closed, so nobody new can join.
        </p>
      )}
      {locked && (
        <p class="invite-note muted">
          <Icon name="lock" /> They will need the room’s password too.
        </p>
      )}
      {localOnly && state.isHost.value && (
        <p class="invite-note muted">
          This link works only on this computer. For friends, start the server with{" "}
          <code>FIFTEEN_PUBLIC_URL</code> set to an address that they can reach.
        </p>
      )}
      {showingQr && (
        <Dialog title="Scan to join" onClose={() => showQr(false)}>
          <QrCode link={link} label="QR code of the room’s link" />
        </Dialog>
      )}
    </section>
  );
}
