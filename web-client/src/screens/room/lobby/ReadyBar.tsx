import "./readyBar.css";
import type { ComponentChildren } from "preact";
import { describeWait } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { Button, LinkButton } from "../../../ui/Button";
import { useFocus } from "../../../ui/useFocus";

interface Props {
  /** Names the next race after one has been run, as in "Race again". */
  again?: string;
  children?: ComponentChildren;
}

/** Who the next race is waiting for, and the one thing to do about it. */
export function ReadyBar({ again, children }: Props) {
  const { connection, state } = useRoom();
  const bar = useFocus<HTMLDivElement>("button.ready-main");
  const { members, code } = state.room.value;
  const me = state.me.value;
  // Those who are away count, or a friend's reload would turn the button into "Race alone".
  const players = members.filter(({ role }) => role === "player");
  const playing = me?.role === "player";
  const alone = playing && players.length < 2;
  const isHost = state.isHost.value;
  const start = () => connection.ask({ type: "start" });

  // One button for all of a member's states, so that it keeps the focus.
  function next(): [label: string, act: () => void] {
    if (!playing) return ["Take a seat", () => connection.ask({ type: "role", role: "player" })];
    if (alone && isHost) return [again ?? "Race alone", start];
    const ready = !me.ready;
    return [
      ready ? (again ?? "I’m ready") : "Not ready",
      () => connection.ask({ type: "ready", ready }),
    ];
  }
  const [label, act] = next();
  // In an empty lobby, the main thing to do is to send the link.
  const inviting = !again && members.length < 2;
  const canStartEarly =
    isHost && !alone && players.some(({ connected }) => connected) && (!playing || me.ready);

  return (
    <div class="ready-bar" ref={bar}>
      <p class="muted" role="status">
        {!(again && alone) && describeWait(members, me?.id)}
      </p>
      {me ? (
        <Button kind={me.ready || inviting ? "plain" : "main"} class="ready-main" onClick={act}>
          {label}
        </Button>
      ) : (
        <LinkButton class="ready-main" href={`r/${code}`}>
          Join the race
        </LinkButton>
      )}
      {canStartEarly && (
        <Button kind={playing ? "main" : "plain"} class="ready-main" onClick={start}>
          Start now
        </Button>
      )}
      {children}
    </div>
  );
}
