import type { Member } from "../../model/club/api";
import type { ClubRole } from "../../model/people/person";
import { ActionDialog } from "../../parts/ActionDialog";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

const RANKS: readonly ClubRole[] = ["member", "admin", "owner"];

export function mayManage(you: ClubRole | undefined, { role }: Member): boolean {
  return RANKS.indexOf(you ?? "member") > RANKS.indexOf(role);
}

export function ManageMember({ member, onClose }: { member: Member; onClose: () => void }) {
  const { club, api, refresh } = useClub();
  const { id, name, role } = member;
  const owns = club.you === "owner";
  const promote = {
    label: t({ message: "Make admin", comment: "Button: makes a member an admin" }),
    note: t("Admins host the room, change the club, remove members and void races."),
    perform: () => api.setRole(id, "admin"),
  };
  const demote = { label: t("Make an ordinary member"), perform: () => api.setRole(id, "member") };
  const handOver = {
    label: t("Hand the club over"),
    note: t("They become the owner. Only they can give it back."),
    perform: () => api.setRole(id, "owner"),
  };
  const remove = {
    label: t("Remove and block"),
    note: t("They cannot come back until the block is lifted in the club’s settings."),
    perform: () => api.remove(id),
  };
  return (
    <ActionDialog
      title={name}
      actions={[owns && (role === "admin" ? demote : promote), owns && handOver, remove]}
      onDone={refresh}
      onClose={onClose}
    />
  );
}
