import { useState } from "preact/hooks";
import type { MemberView } from "../../../model/net/wire";
import { describeRacers, displayName } from "../../../model/room/describe";
import { teamName } from "../../../model/series/describe";
import { useRoom } from "../../../parts/room/context";
import { TeamName } from "../../../parts/series/TeamName";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { t } from "../../../ui/i18n";

/** A player's team. The host presses it to move them. */
export function Team({ member }: { member: MemberView }) {
  const { connection, state } = useRoom();
  const { settings, members, phase } = state.room.value;
  const [choosing, choose] = useState(false);
  const { id, team } = member;
  if (!team) return null;
  if (!state.isHost.value || phase !== "lobby") return <TeamName team={team} />;

  const name = displayName(member);
  const title = t({ message: "Move {name}", comment: "To another team" }, { name });
  function move(to: number) {
    connection.ask({ type: "team", id, team: to });
    choose(false);
  }
  return (
    <>
      <Button
        kind="quiet"
        class="member-team"
        aria-label={t("Move {name} from the {team}", { name, team: teamName(team) })}
        onClick={() => choose(true)}
      >
        <TeamName team={team} />
      </Button>
      {choosing && (
        <Dialog title={title} onClose={() => choose(false)}>
          {Array.from({ length: settings.teams }, (_, index) => index + 1).map((to) => (
            <Button key={to} disabled={to === team} onClick={() => move(to)}>
              <TeamName team={to} />{" "}
              {describeRacers(members.filter((each) => each.team === to).length)}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
