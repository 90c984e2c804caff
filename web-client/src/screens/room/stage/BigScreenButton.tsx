import { useRoom } from "../../../parts/room/context";
import { LinkButton } from "../../../ui/Button";
import { t } from "../../../ui/i18n";
import { hostedStagePath, isLargeWindow } from "./projector";

/** Turns the host's page into the stage. */
export function BigScreenButton() {
  const { state } = useRoom();
  if (!state.isHost.value || !isLargeWindow.value) return null;
  return (
    <LinkButton icon="screen" class="invite-screen" href={hostedStagePath(state.room.value.code)}>
      {t("Host on the big screen")}
    </LinkButton>
  );
}
