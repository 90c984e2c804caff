import type { MemberView } from "../../../model/net/wire";
import { displayName } from "../../../model/room/describe";
import { uncreditedMs } from "../../../model/room/lag";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { useRoom } from "../../../parts/room/context";
import { Button, IconButton } from "../../../ui/Button";
import { formatTime, plural } from "../../../ui/format";
import { AddBot } from "./AddBot";

/** A smaller loss is within what a link varies by anyway. */
const NOTICEABLE_MS = 10;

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
      <div class="member-who">
        <div>
          <RacerName who={member} />
          {id === state.room.value.host && <span class="member-tag">host</span>}
          {member.level && <span class="member-tag">level {member.level}</span>}
          {member.role === "player" && <Wins id={id} />}
        </div>
        {member.role === "player" && member.connected && <Ping member={member} />}
      </div>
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

function Ping({ member }: { member: MemberView }) {
  const lostMs = uncreditedMs(member, useRoom().state.room.value.settings);
  if (member.pingMs === undefined) return null;
  const slow = lostMs >= NOTICEABLE_MS;
  return (
    <small class="member-ping" data-slow={slow}>
      Ping {member.pingMs} ms{slow && `: slow, costs ${formatTime(lostMs)}`}
    </small>
  );
}

function statusOf({ connected, role, ready }: MemberView): string {
  if (!connected) return "Away";
  if (role === "spectator") return "Watching";
  return ready ? "Ready" : "Not ready";
}
