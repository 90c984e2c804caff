import type { MemberView } from "../../../model/net/wire";
import { displayName } from "../../../model/room/describe";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { useRoom } from "../../../parts/room/context";
import { Button, IconButton } from "../../../ui/Button";
import { plural } from "../../../ui/format";
import { AddBot } from "./AddBot";

export function Members() {
  const { connection, state } = useRoom();
  const { members, settings } = state.room.value;
  const players = members.filter(({ role }) => role === "player");
  const spectators = members.filter(({ role }) => role === "spectator");
  const full = players.length >= settings.maxPlayers;
  const playing = state.me.value?.role === "player";

  return (
    <section>
      <div class="section-title">
        <h2 class="members-title">{plural(players.length, "racer")}</h2>
        {playing && (
          <Button kind="quiet" onClick={() => connection.ask({ type: "role", role: "spectator" })}>
            Sit out
          </Button>
        )}
        {state.isHost.value && !full && <AddBot />}
      </div>
      <ul class="members ruled" aria-label="In the room">
        {[...players, ...spectators].map((member) => (
          <Member key={member.id} member={member} />
        ))}
      </ul>
    </section>
  );
}

function Member({ member }: { member: MemberView }) {
  const { connection, state } = useRoom();
  const { id } = member;
  const status = statusOf(member);
  return (
    <li>
      <RacerName who={member} />
      {id === state.room.value.host && <span class="member-tag">host</span>}
      {member.level && <span class="member-tag">level {member.level}</span>}
      {member.role === "player" && <Wins id={id} />}
      <span class="member-status" data-status={status}>
        {status}
      </span>
      {state.isHost.value && id !== state.you && (
        <IconButton
          icon="close"
          label={`Remove ${displayName(member)}`}
          onClick={() => connection.ask({ type: "kick", id })}
        />
      )}
    </li>
  );
}

function statusOf({ connected, role, ready }: MemberView): string {
  if (!connected) return "Away";
  if (role === "spectator") return "Watching";
  return ready ? "Ready" : "Not ready";
}
