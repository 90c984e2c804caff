import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { describeAudience, describeMatch } from "../../model/room/describe";
import { MuteButton } from "../../parts/preferences/MuteButton";
import { PreferencesButton } from "../../parts/preferences/PreferencesButton";
import { useRoom } from "../../parts/room/context";
import { Facts } from "../../ui/Facts";
import { Page } from "../../ui/Page";
import { BLOCKED } from "./Problems";

const TOAST_MS = 6_000;

/** The page around every screen of a room. `label` leads its status, as in "Race 3". */
export function RoomFrame({
  label,
  actions,
  children,
  ...page
}: ComponentProps<typeof Page> & { label: string }) {
  const { state } = useRoom();
  const room = state.room.value;
  const status = <Facts facts={[label, describeMatch(room.settings), describeAudience(room)]} />;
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

function Toasts() {
  const { connection, state } = useRoom();
  const health = connection.health.value;
  const toast = connection.toast.value;
  const racing = state.outbox.value && !state.race.value?.ending.value;

  useEffect(() => {
    if (!toast) return undefined;
    const timer = setTimeout(() => (connection.toast.value = undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [connection, toast]);

  const reconnecting = racing ? "Reconnecting… Your moves are kept." : "Reconnecting…";
  return (
    <div class="toasts" role="status">
      {health !== "online" && <p>{health === "blocked" ? BLOCKED : reconnecting}</p>}
      {toast && <p>{toast.message}</p>}
    </div>
  );
}
