import { useState } from "preact/hooks";
import { ShareLink } from "../../parts/ShareLink";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

export function Invite() {
  const { club } = useClub();
  const [showing, show] = useState(false);
  return (
    <>
      <Button icon="qr" onClick={() => show(true)}>
        {t({ message: "Invite", comment: "Button: invites people to a club" })}
      </Button>
      {showing && (
        <Dialog title={t("Invite to the club")} onClose={() => show(false)}>
          <p class="muted">
            {t("The link lasts as long as the club. Anyone who has it can join.")}
          </p>
          <ShareLink path={`c/${club.id}`} label={t("QR code of the club’s link")} />
        </Dialog>
      )}
    </>
  );
}
