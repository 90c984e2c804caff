import { CopyButton } from "../ui/CopyButton";
import { t } from "../ui/i18n";
import { lazy } from "../ui/lazy";
import { rich } from "../ui/rich";
import { useInviteBase } from "./useInviteBase";

const QrCode = lazy(async () => (await import("../ui/QrCode")).QrCode);

/** A page of this server, to scan or to copy. `label` describes the QR code. */
export function ShareLink({ path, label }: { path: string; label: string }) {
  const { base, localOnly } = useInviteBase();
  return (
    <>
      <CopyButton kind="main" text={base + path}>
        {t("Copy link")}
      </CopyButton>
      <QrCode link={base + path} label={label} />
      {localOnly && (
        <p class="muted">
          {rich(
            "This link works only on this computer. For other devices, start the server with <code>FIFTEEN_PUBLIC_URL</code> set to an address that they can reach.",
            { code: (text) => <code>{text}</code> },
          )}
        </p>
      )}
    </>
  );
}
