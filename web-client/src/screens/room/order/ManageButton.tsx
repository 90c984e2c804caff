import { useState } from "preact/hooks";
import { useRoom } from "../../../parts/room/context";
import { IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { t } from "../../../ui/i18n";
import { MemberList, Reclaim } from "../lobby/Members";
import { RoomRules } from "./RoomRules";
import { useMayReclaim } from "./useMayReclaim";

/** Keeps order from outside the lobby. A host who has only bots for company needs none of it. */
export function ManageButton() {
  const { state } = useRoom();
  const [open, setOpen] = useState(false);
  const isHost = state.isHost.value;
  const mayReclaim = useMayReclaim();
  const hasCompany = state.room.value.members.some(({ id, bot }) => !bot && id !== state.you);
  if (!open && !(hasCompany && (isHost || mayReclaim))) return null;
  return (
    <>
      <IconButton icon="more" label={t("Manage the room")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("Manage the room")} onClose={() => setOpen(false)}>
          {isHost && <RoomRules />}
          <Reclaim />
          <MemberList />
        </Dialog>
      )}
    </>
  );
}
