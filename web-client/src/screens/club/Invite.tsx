import { useState } from "preact/hooks";
import { ShareLink } from "../../parts/ShareLink";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useClub } from "./context";

export function Invite() {
  const { club } = useClub();
  const [showing, show] = useState(false);
  return (
    <>
      <Button icon="qr" onClick={() => show(true)}>
        Invite
      </Button>
      {showing && (
        <Dialog title="Invite to the club" onClose={() => show(false)}>
          <p class="muted">The link lasts as long as the club. Anyone who has it can join.</p>
          <ShareLink path={`c/${club.id}`} label="QR code of the club’s link" />
        </Dialog>
      )}
    </>
  );
}
