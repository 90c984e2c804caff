import "./club.css";
import type { LiveRace } from "../../../model/net/liveRace";
import { describeSettings, displayName } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { Button, LinkButton } from "../../../ui/Button";
import { useFocus } from "../../../ui/useFocus";
import { RoomFrame } from "../RoomFrame";
import { Outcome } from "../results/Outcome";
import { useOwnClub } from "./useOwnClub";

/** Before the one try at a club's daily board. */
export function DailyStart() {
  const { connection, state } = useRoom();
  const { club = "", settings, chosenBoard } = state.room.value;
  const page = useFocus<HTMLDivElement>("button");
  // The day's board is the room's chosen one until the try is spent.
  const spent = !chosenBoard;
  return (
    <RoomFrame label="Daily board" layout="narrow">
      <div class="daily-start stack centred" ref={page}>
        <h1>Today’s board at {displayName({ name: club })}</h1>
        <p class="muted">
          {spent
            ? "You have had your try. There is a new board tomorrow."
            : `${describeSettings(settings)}. You have one try, which counts once the board shows.`}
        </p>
        {!spent && (
          <Button kind="main" onClick={() => connection.ask({ type: "start" })}>
            Start
          </Button>
        )}
        <BackToClub kind={spent ? "main" : "quiet"} />
      </div>
    </RoomFrame>
  );
}

export function DailyResults({ race }: { race: LiveRace }) {
  return (
    <RoomFrame label="Daily board" layout="narrow">
      <Outcome race={race}>
        <BackToClub kind="main" />
      </Outcome>
    </RoomFrame>
  );
}

function BackToClub({ kind }: { kind: "main" | "quiet" }) {
  const club = useOwnClub();
  return (
    <LinkButton kind={kind} href={club ? `c/${club.id}` : "./"}>
      Back to the club
    </LinkButton>
  );
}
