import { CopyButton } from "../ui/CopyButton";
import { lazy } from "../ui/lazy";
import { useInviteBase } from "./useInviteBase";

const QrCode = lazy(async () => (await import("../ui/QrCode")).QrCode);

/** A page of this server, to scan or to copy. `label` describes the QR code. */
export function ShareLink({ path, label }: { path: string; label: string }) {
  const { base, localOnly } = useInviteBase();
  return (
    <>
      <CopyButton kind="main" text={base + path}>
        Copy link
      </CopyButton>
      <QrCode link={base + path} label={label} />
      {localOnly && (
        <p class="muted">
          This link works only on this computer. For other devices, start the server with{" "}
          <code>FIFTEEN_PUBLIC_URL</code> set to an address that they can reach.
        </p>
      )}
    </>
  );
}
