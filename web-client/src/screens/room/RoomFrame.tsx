import type { ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { describeAudience, describeMatch } from "../../model/room/describe";
import { MuteButton } from "../../parts/preferences/MuteButton";
import { PreferencesButton } from "../../parts/preferences/PreferencesButton";
import { useRoom } from "../../parts/room/context";
import { Page } from "../../ui/Page";
import { Parts } from "../../ui/Parts";
import { BLOCKED } from "./Problems";

const REMARK_MS = 6_000;

/** The page around every screen of a room. `label` leads its status, as in "Race 3". */
export function RoomFrame({
  label,
  actions,
  children,
  ...page
}: ComponentProps<typeof Page> & { label: string }) {
  const { state } = useRoom();
  const room = state.room.value;
  const status = <Parts parts={[label, describeMatch(room.settings), describeAudience(room)]} />;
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
  const remark = connection.remark.value;
  const racing = state.outbox.value && !state.race.value?.ending.value;

  useEffect(() => {
    if (!remark) return undefined;
    const timer = setTimeout(() => (connection.remark.value = undefined), REMARK_MS);
    return () => clearTimeout(timer);
  }, [connection, remark]);

  const reconnecting = racing ? "Reconnecting… Your moves are kept." : "Reconnecting…";
  return (
    <div class="toasts" role="status">
      {health !== "online" && <p>{health === "blocked" ? BLOCKED : reconnecting}</p>}
      {remark && <p>{remark.message}</p>}
    </div>
  );
}
