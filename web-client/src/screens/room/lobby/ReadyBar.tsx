import "./readyBar.css";
import type { ComponentChildren } from "preact";
import { describeWait } from "../../../model/room/describe";
import { stillIn, whyWatching } from "../../../model/series/describe";
import { useRoom } from "../../../parts/room/context";
import { Button, LinkButton } from "../../../ui/Button";
import { t } from "../../../ui/i18n";
import { useFocus } from "../../../ui/useFocus";
import { YourPart } from "./YourPart";

interface Props {
  /** Names the next race after one has been run, as in "Race again". */
  again?: string;
  children?: ComponentChildren;
}

/** Who the next race is waiting for, and the one thing to do about it. */
export function ReadyBar({ again, children }: Props) {
  const { connection, state } = useRoom();
  const bar = useFocus<HTMLDivElement>("button.ready-main");
  const room = state.room.value;
  const { code, series, settings } = room;
  const members = stillIn(room);
  const me = state.me.value;
  const benched = me?.role === "player" && whyWatching(series, settings, me.id);
  const round = series && !series.over && series.round + 1;
  // Those who are away count, or a friend's reload would turn the button into "Race alone".
  const players = members.filter(({ role }) => role === "player");
  const playing = me?.role === "player";
  const alone = playing && players.length < 2;
  const isHost = state.isHost.value;
  // The host paces an evening, so their one tap starts the round.
  const hostsRound = isHost && Boolean(round);
  const sit = () => connection.ask({ type: "role", role: "player" });
  const start = () => connection.ask({ type: "start" });

  // One button for all of a member's states, so that it keeps the focus.
  function next(): [label: string, act: () => void] | undefined {
    if (isHost && round) return [t("Start round {round}", { round }), start];
    if (benched) return undefined;
    if (!playing) return [t({ message: "Take a seat", comment: "Button: become a player" }), sit];
    if (alone && isHost) return [again ?? t("Race alone"), start];
    const ready = !me.ready;
    return [
      ready
        ? round
          ? t("Ready for round {round}", { round })
          : (again ?? t("I’m ready"))
        : t({ message: "Not ready", comment: "Button: takes back “I’m ready”" }),
      () => connection.ask({ type: "ready", ready }),
    ];
  }
  const [label, act] = next() ?? [];
  // In an empty lobby, the main thing to do is to send the link.
  const inviting = !again && members.length < 2;
  const canStartEarly =
    isHost &&
    !hostsRound &&
    !alone &&
    players.some(({ connected }) => connected) &&
    (!playing || me.ready);

  return (
    <div class="ready-bar" ref={bar}>
      <p class="muted" role="status">
        <YourPart />
        {benched || (!(again && alone) && describeWait(members, me?.id))}
      </p>
      {me && label && (
        <Button
          kind={(me.ready && !hostsRound) || inviting ? "plain" : "main"}
          class="ready-main"
          onClick={act}
        >
          {label}
        </Button>
      )}
      {hostsRound && !playing && <Button onClick={sit}>{t("Take a seat")}</Button>}
      {!me && (
        <LinkButton class="ready-main" href={`r/${code}`}>
          {t("Join the race")}
        </LinkButton>
      )}
      {canStartEarly && (
        <Button kind={playing ? "main" : "plain"} class="ready-main" onClick={start}>
          {t("Start now")}
        </Button>
      )}
      {children}
    </div>
  );
}
