import { computed, signal } from "@preact/signals";
import { startOf } from "../puzzle/position";
import { ChatLog } from "./chatLog";
import { SOMEONE } from "./givenNames";
import { LiveRace } from "./liveRace";
import { Outbox, type Trail } from "./outbox";
import type { Go, Move, Progress, RoomView, ServerMessage, Welcome } from "./wire";

/** A crash loses up to two seconds of acknowledged steps. Nobody plays this many in that time. */
const ACKNOWLEDGED_STEPS_KEPT = 1_000;

interface Server {
  send(move: Move): void;
  /** Asks for the whole state again, after a message that did not fit. */
  resync(): void;
}

/** Everything the server has said about one room, as signals. */
export class RoomState {
  readonly room;
  /** Absent for those who watch without a name. */
  readonly you: string | undefined;
  readonly watchKey = signal<string | undefined>(undefined);
  readonly race = signal<LiveRace | undefined>(undefined);
  /** Present if this member was dealt into `race`. */
  readonly outbox = signal<Outbox | undefined>(undefined);
  /** When the race will start for this member, on the clock of `performance.now()`. */
  readonly startsAt = signal<number | undefined>(undefined);
  readonly chat = new ChatLog();
  /** Whether someone found every seat taken, and none has come free since. Only the host is told. */
  readonly turnedAway = signal(false);
  /** The id of the latest race that the server could not save. */
  readonly notKept = signal<string | undefined>(undefined);

  /** The room with the score that `race` left. Changing the wins needed starts another match. */
  readonly scored;

  readonly racing = computed(() => this.race.value !== undefined && !this.race.value.ending.value);
  readonly me = computed(() => this.member(this.you));
  readonly isHost = computed(() => this.you !== undefined && this.room.value.host === this.you);

  constructor(
    welcome: Welcome,
    private readonly server: Server,
    trail?: Trail,
  ) {
    this.room = signal<RoomView>(welcome.room);
    this.scored = signal<RoomView>(welcome.room);
    this.you = welcome.you;
    this.catchUp(welcome, trail);
  }

  member(id: string | undefined) {
    return this.room.value.members.find((member) => member.id === id);
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.catchUp(message);
        break;
      case "room":
        this.setRoom(message.room);
        if (message.room.phase === "lobby") this.startsAt.value = undefined;
        break;
      case "countdown":
        this.startsAt.value = performance.now() + message.ms;
        break;
      case "go":
        this.go(message);
        break;
      case "pong":
        if (message.elapsedMs === undefined) break;
        this.race.value?.clock.correct(message.elapsedMs, Date.now() - message.at);
        break;
      case "watchKey":
        this.watchKey.value = message.key;
        break;
      case "chat":
        this.chat.add(message);
        break;
      case "chatCleared":
        this.chat.replace([]);
        break;
      case "notice":
        if (message.code === "not_kept") this.notKept.value = this.race.value?.id;
        if (message.code === "turned_away") this.turnedAway.value = true;
        break;
      default:
        if ("race" in message && message.race === this.race.value?.id) {
          this.receiveForRace(message, this.race.value);
        }
    }
  }

  /** The steps that the server may lack, which a reload must not lose. */
  unsafeTrail(): Trail | undefined {
    const acknowledged = this.race.peek()?.racer(this.you)?.latest.peek().position.seq ?? 0;
    if (!this.racing.peek()) return undefined;
    return this.outbox.peek()?.trail(acknowledged - ACKNOWLEDGED_STEPS_KEPT);
  }

  /** Sends again the steps that the server has not acknowledged. */
  resend(trail?: Trail): void {
    const mine = this.race.value?.racer(this.you);
    if (!mine) return;
    const { position } = mine.latest.value;
    if (mine.outcome.value.status === "racing") this.outbox.value?.resume(position, trail);
    else this.outbox.value?.adopt(position);
  }

  private setRoom(room: RoomView): void {
    const sameMatch = room.settings.winsNeeded === this.room.value.settings.winsNeeded;
    const following = this.scored.value === this.room.value;
    if (this.racing.value || (following && sameMatch)) this.scored.value = room;
    this.room.value = room;
    if (room.phase === "racing" && this.racing.value) this.takeRules();
    this.chat.follow(room.members);
    const players = room.members.filter(({ role }) => role === "player");
    if (players.length < room.settings.maxPlayers) this.turnedAway.value = false;
    // A name can change during a race, and in a large room a newcomer's can come after the start.
    for (const member of room.members) {
      const racer = this.race.value?.racer(member.id);
      if (racer && racer.who.name !== member.name) racer.identity.value = member;
    }
  }

  private receiveForRace(message: ServerMessage, race: LiveRace): void {
    switch (message.type) {
      case "progress":
        if (!follows(race, message)) this.server.resync();
        break;
      case "rejected": {
        const mine = race.racer(this.you);
        if (mine) this.outbox.value?.resume(mine.positionOf(message));
        break;
      }
      case "finished": {
        const { place, timeMs, lagMs } = message;
        race.racer(message.player)?.update({ status: "finished", place, timeMs, lagMs });
        break;
      }
      case "forfeited":
        race.racer(message.player)?.update({ status: "forfeit" });
        break;
      case "results":
        race.end(message);
        break;
    }
  }

  private go({ race, seed, boards, players, handicaps, elapsedMs = 0 }: Go): void {
    const racers = players.map((id) => ({
      ...(this.member(id) ?? { id, name: SOMEONE, bot: false, ghost: false }),
      handicap: handicaps?.find((handicap) => handicap.id === id),
    }));
    const started = new LiveRace(race, seed, boards, racers);
    // A late starter joins a clock that is already running.
    started.clock.correct(elapsedMs);
    this.startsAt.value = undefined;
    this.enter(started);
  }

  private catchUp({ room, race: view, watchKey, chat = [] }: Welcome, trail?: Trail): void {
    this.setRoom(room);
    this.watchKey.value = watchKey;
    this.chat.replace(chat);
    const startsLate = room.phase === "racing" && !view;
    if (room.phase !== "countdown" && !startsLate) this.startsAt.value = undefined;
    if (view?.id !== this.race.value?.id) {
      this.enter(view && new LiveRace(view.id, view.seed, view.boards, view.players));
    }
    if (!view) return;
    this.race.value?.catchUp(view);
    this.resend(trail);
  }

  private enter(race: LiveRace | undefined): void {
    this.race.value = race;
    this.scored.value = this.room.value;
    this.takeRules();
    const mine = race?.racer(this.you);
    this.outbox.value =
      race && mine && new Outbox(race.id, startOf(mine.course), race.clock, this.server.send);
  }

  /** A race keeps its rules when the settings are changed for the next one. */
  private takeRules(): void {
    const race = this.race.value;
    const { goal, blind } = this.room.value.settings;
    if (race && (race.rules.value.goal !== goal || race.rules.value.blind !== blind)) {
      race.rules.value = { goal, blind };
    }
  }
}

function follows(race: LiveRace, { players }: Progress): boolean {
  return players.every(({ id, seq, steps }) => race.racer(id)?.follow(seq, steps));
}
