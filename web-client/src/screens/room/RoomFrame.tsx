import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { DATABASE_AWAY } from "../../model/net/reasons";
import type { Settings } from "../../model/net/wire";
import { describeAudience, describeMatch } from "../../model/room/describe";
import { MuteButton } from "../../parts/preferences/MuteButton";
import { PreferencesButton } from "../../parts/preferences/PreferencesButton";
import { useRoom } from "../../parts/room/context";
import { announce } from "../../ui/announce";
import { Facts } from "../../ui/Facts";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { BLOCKED } from "./Problems";

const TOAST_MS = 6_000;

interface Props extends ComponentProps<typeof Page> {
  /** Leads the status, as in "Race 3". */
  label: string;
  /** Those of the match that is shown, if they may not be the room's present ones. */
  settings?: Settings;
}

/** The page around every screen of a room. */
export function RoomFrame({ label, settings, actions, children, ...page }: Props) {
  const { connection, state } = useRoom();
  const room = state.room.value;
  const facts = [label, describeMatch(settings ?? room.settings), describeAudience(room)];
  const status = connection.health.value === "online" ? <Facts facts={facts} /> : <Reconnecting />;
  const buttons = (
    <>
      {actions}
      <MuteButton />
      <PreferencesButton />
    </>
  );
  return (
    <Page title={label} status={status} actions={buttons} {...page}>
      {children}
      <Toasts />
    </Page>
  );
}

/** It takes the place of the status, where it covers nothing however long it stays. */
function Reconnecting() {
  const { state } = useRoom();
  useEffect(() => announce(t("The connection dropped.")), []);
  const racing = state.outbox.value && state.racing.value;
  return (
    <strong class="reconnecting">
      <Facts facts={[t("Reconnecting…"), racing && t("Your moves are kept")]} />
    </strong>
  );
}

function Toasts() {
  const { connection } = useRoom();
  const toast = connection.toast.value;

  useEffect(() => {
    if (!toast) return undefined;
    const timer = setTimeout(() => (connection.toast.value = undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [connection, toast]);

  return (
    <div class="toasts" role="status">
      {connection.health.value === "blocked" && <p>{BLOCKED}</p>}
      {connection.health.value === "database_away" && <p>{DATABASE_AWAY}</p>}
      {toast && <p>{toast.message}</p>}
    </div>
  );
}
