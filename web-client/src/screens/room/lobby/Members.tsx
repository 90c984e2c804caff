import "./lobby.css";
import { type MemberView, type RoomView, SETTING_RANGES } from "../../../model/net/wire";
import { describeRacers } from "../../../model/room/describe";
import { describeHandicap } from "../../../model/room/handicap";
import { uncreditedMs } from "../../../model/room/lag";
import { whyWatching } from "../../../model/series/describe";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { formatTime } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { MemberMenu } from "../order/MemberMenu";
import { useMayReclaim } from "../order/useMayReclaim";
import { AddBot } from "./AddBot";
import { EvenOut } from "./EvenOut";
import { Team } from "./Team";

/** A smaller loss is within what a link varies by anyway. */
const NOTICEABLE_MS = 10;
const SEATS_ADDED = 8;
const READY = t({ message: "Ready", comment: "A member’s status" });

export function Members() {
  const { state } = useRoom();
  const { members, settings } = state.room.value;
  const players = members.filter(({ role }) => role === "player");

  const full = players.length >= settings.maxPlayers;

  return (
    <section>
      <div class="section-title">
        <h2 class="members-title">{describeRacers(players.length)}</h2>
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
    <ul class="members ruled" aria-label={t("In the room")}>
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
      {t({ message: "Sit out", comment: "Button: become a spectator" })}
    </Button>
  );
}

export function Reclaim() {
  const { connection, state } = useRoom();
  const id = state.you;
  if (!useMayReclaim() || !id) return null;
  return (
    <Button kind="quiet" onClick={() => connection.ask({ type: "host", id })}>
      {t({ message: "Host again", comment: "Button: take back the host’s role" })}
    </Button>
  );
}

function TurnedAway({ seats }: { seats: number }) {
  const { connection } = useRoom();
  const maxPlayers = Math.min(seats + SEATS_ADDED, SETTING_RANGES.maxPlayers.max);
  return (
    <div class="section-title">
      <p class="muted">{t("The room is full, and someone was turned away.")}</p>
      {maxPlayers > seats && (
        <Button
          kind="quiet"
          onClick={() => connection.ask({ type: "settings", settings: { maxPlayers } })}
        >
          {t("Add seats")}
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
          {id === state.room.value.host && (
            <span class="member-tag">
              {t({ message: "host", comment: "A tag beside the name of whoever runs the room" })}
            </span>
          )}
          {member.level && (
            <span class="member-tag">{t("level {level}", { level: member.level })}</span>
          )}
          {member.role === "player" && !state.room.value.series && <Wins id={id} />}
        </div>
        {member.handicap && (
          <small class="member-handicap">{describeHandicap(member.handicap)}</small>
        )}
        {member.role === "player" && member.connected && <Ping member={member} />}
      </div>
      <Team member={member} />
      <span class="member-status" data-ready={status === READY}>
        {status}
      </span>
      {state.isHost.value && id !== state.you && <MemberMenu member={member} />}
    </li>
  );
}

function Ping({ member }: { member: MemberView }) {
  const lostMs = uncreditedMs(member, useRoom().state.room.value.settings);
  if (member.pingMs === undefined) return null;
  const ms = member.pingMs;
  const slow = lostMs >= NOTICEABLE_MS;
  return (
    <small class="member-ping" data-slow={slow}>
      {slow
        ? t("Ping {ms} ms: slow, costs {time}", { ms, time: formatTime(lostMs) })
        : t("Ping {ms} ms", { ms })}
    </small>
  );
}

function statusOf(
  { id, connected, role, ready }: MemberView,
  { phase, series, settings }: RoomView,
): string {
  if (!connected) return t("Away");
  if (role === "spectator" || whyWatching(series, settings, id))
    return t({ message: "Watching", comment: "A member’s status: a spectator" });
  if (phase !== "lobby") return "";
  return ready ? READY : t({ message: "Not ready", context: "a member’s status" });
}
