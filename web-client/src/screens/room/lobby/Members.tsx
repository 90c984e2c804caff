import "./lobby.css";
import { type MemberView, type RoomView, SETTING_RANGES } from "../../../model/net/wire";
import { describeHandicap } from "../../../model/room/handicap";
import { uncreditedMs } from "../../../model/room/lag";
import { whyWatching } from "../../../model/series/describe";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { formatTime, plural } from "../../../ui/format";
import { MemberMenu } from "../order/MemberMenu";
import { useMayReclaim } from "../order/useMayReclaim";
import { AddBot } from "./AddBot";
import { EvenOut } from "./EvenOut";
import { Team } from "./Team";

/** A smaller loss is within what a link varies by anyway. */
const NOTICEABLE_MS = 10;
const SEATS_ADDED = 8;

export function Members() {
  const { state } = useRoom();
  const { members, settings } = state.room.value;
  const players = members.filter(({ role }) => role === "player");

  const full = players.length >= settings.maxPlayers;

  return (
    <section>
      <div class="section-title">
        <h2 class="members-title">{plural(players.length, "racer")}</h2>
        {state.isHost.value && <SitOut />}
        {state.isHost.value && !full && <AddBot />}
        <Reclaim />
      </div>
      {state.isHost.value && state.turnedAway.value && <TurnedAway seats={settings.maxPlayers} />}
      <EvenOut />
      <MemberList />
    </section>
  );
}

export function MemberList() {
  const room = useRoom().state.room.value;
  const { members } = room;
  const players = members.filter(({ role }) => role === "player");
  const spectators = members.filter(({ role }) => role === "spectator");
  return (
    <ul class="members ruled" aria-label="In the room">
      {[...players, ...spectators].map((member) => (
        <Member key={member.id} member={member} status={statusOf(member, room)} />
      ))}
    </ul>
  );
}

export function SitOut() {
  const { connection, state } = useRoom();
  if (state.me.value?.role !== "player") return null;
  return (
    <Button kind="quiet" onClick={() => connection.ask({ type: "role", role: "spectator" })}>
      Sit out
    </Button>
  );
}

export function Reclaim() {
  const { connection, state } = useRoom();
  const id = state.you;
  if (!useMayReclaim() || !id) return null;
  return (
    <Button kind="quiet" onClick={() => connection.ask({ type: "host", id })}>
      Host again
    </Button>
  );
}

function TurnedAway({ seats }: { seats: number }) {
  const { connection } = useRoom();
  const maxPlayers = Math.min(seats + SEATS_ADDED, SETTING_RANGES.maxPlayers.max);
  return (
    <div class="section-title">
      <p class="muted">The room is full, and someone was turned away.</p>
      {maxPlayers > seats && (
        <Button
          kind="quiet"
          onClick={() => connection.ask({ type: "settings", settings: { maxPlayers } })}
        >
          Add seats
        </Button>
      )}
    </div>
  );
}

function Member({ member, status }: { member: MemberView; status: string }) {
  const { state } = useRoom();
  const { id } = member;

  return (
    <li>
      <div class="member-who">
        <div>
          <RacerName who={member} />
          {id === state.room.value.host && <span class="member-tag">host</span>}
          {member.level && <span class="member-tag">level {member.level}</span>}
          {member.role === "player" && !state.room.value.series && <Wins id={id} />}
        </div>
        {member.handicap && (
          <small class="member-handicap">{describeHandicap(member.handicap)}</small>
        )}
        {member.role === "player" && member.connected && <Ping member={member} />}
      </div>
      <Team member={member} />
      <span class="member-status" data-status={status}>
        {status}
      </span>
      {state.isHost.value && id !== state.you && <MemberMenu member={member} />}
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

function statusOf(
  { id, connected, role, ready }: MemberView,
  { phase, series, settings }: RoomView,
): string {
  if (!connected) return "Away";
  if (role === "spectator" || whyWatching(series, settings, id)) return "Watching";
  if (phase !== "lobby") return "";
  return ready ? "Ready" : "Not ready";
}
