import { useRoom } from "../../../parts/room/context";
import { LinkButton } from "../../../ui/Button";
import { hostedStagePath, isLargeWindow } from "./projector";

/** Turns the host's page into the stage. */
export function BigScreenButton() {
  const { state } = useRoom();
  if (!state.isHost.value || !isLargeWindow.value) return null;
  return (
    <LinkButton icon="screen" class="invite-screen" href={hostedStagePath(state.room.value.code)}>
      Host on the big screen
    </LinkButton>
  );
}
