import { useState } from "preact/hooks";
import type { ClientMessage, MemberView } from "../../../model/net/wire";
import { displayName } from "../../../model/room/describe";
import { ActionDialog } from "../../../parts/ActionDialog";
import { useRoom } from "../../../parts/room/context";
import { IconButton } from "../../../ui/Button";
import { t } from "../../../ui/i18n";

/** What the host can do about another member. A bot is removed without asking. */
export function MemberMenu({ member }: { member: MemberView }) {
  const { connection, state } = useRoom();
  const [open, setOpen] = useState(false);
  const { id, bot, connected, person } = member;
  const name = displayName(member);
  const isOwner = id === state.room.value.owner;
  const send = (message: ClientMessage) => async () => connection.ask(message);

  if (bot) {
    return (
      <IconButton
        icon="close"
        label={t("Remove {name}", { name })}
        onClick={send({ type: "kick", id })}
      />
    );
  }
  if (isOwner && !connected) return null;
  const actions = [
    connected && {
      label: t({ message: "Make host", comment: "Hands the host’s role to this member" }),
      perform: send({ type: "host", id }),
    },
    !isOwner && { label: t("Give a friendly name"), perform: send({ type: "rename", id }) },
    !isOwner && {
      label: t({ message: "Remove", comment: "Puts a member out" }),
      perform: send({ type: "kick", id }),
    },
    !isOwner &&
      person !== undefined && {
        label: t("Remove and block"),
        note: t("Their browser cannot come back to this room."),
        perform: send({ type: "kick", id, block: true }),
      },
  ];
  return (
    <>
      <IconButton icon="more" label={t("Manage {name}", { name })} onClick={() => setOpen(true)} />
      {open && <ActionDialog title={name} actions={actions} onClose={() => setOpen(false)} />}
    </>
  );
}
