import type { Connection, Parting } from "../../model/net/connection";
import { arriveAs, type Entry, forgetSeat } from "../../model/room/seats";
import { Button } from "../../ui/Button";
import { Problem, Waiting } from "../../ui/Message";
import { navigate } from "../../ui/router";
import { Door, type DoorProps } from "./Door";
import { NoSuchRoom } from "./NoSuchRoom";

export const BLOCKED =
  "The server answers, but its live connection does not open. A proxy in front of it is probably dropping the WebSocket upgrade headers, or changing the host name. The server’s log says which.";

/** What is shown until the first welcome. Tries go on behind each of these. */
export function Connecting({ connection }: { connection: Connection }) {
  const retry = (
    <Button kind="main" onClick={() => connection.link.check()}>
      Try again now
    </Button>
  );
  switch (connection.health.value) {
    case "blocked":
      return (
        <Problem title="The live connection is blocked" action={retry}>
          {BLOCKED}
        </Problem>
      );
    case "offline":
      return (
        <Problem title="The server is not answering" action={retry}>
          It may be restarting, or you may be offline. This page keeps trying.
        </Problem>
      );
    case "busy":
      return (
        <Problem title="The server asks you to wait" action={retry}>
          {connection.remark.value?.message} This page keeps trying.
        </Problem>
      );
    default:
      return <Waiting>Connecting…</Waiting>;
  }
}

interface PartedProps extends DoorProps {
  parting: Parting;
  /** What was tried, so that it need not be typed again. */
  join: Entry["join"];
  token?: string;
}

/** Why a visit is over, and the way on from there. */
export function Parted({ parting, join, token, ...door }: PartedProps) {
  const { password } = join;
  const joinAnew = () => {
    forgetSeat(token);
    door.onEnter(undefined);
  };
  switch (parting.code) {
    case "left":
      return null;
    case "no_such_room":
      return <NoSuchRoom />;
    case "room_full": {
      const goWatch = () => {
        arriveAs(door.code, { join: { role: "spectator", password } });
        navigate(`r/${door.code}/watch`);
      };
      const watch = (
        <Button kind="main" onClick={goWatch}>
          Watch instead
        </Button>
      );
      const again = <Button onClick={() => door.onEnter({ join })}>Try again</Button>;
      return (
        <Problem title="This room is full" action={[watch, again]}>
          Every seat is taken. The host can add more in the room’s settings.
        </Problem>
      );
    }
    case "kicked":
      return <Problem title="You were removed">{parting.message}</Problem>;
    case "replaced": {
      const here = (
        <Button kind="main" onClick={() => door.onEnter({ join: { token } })}>
          Play here instead
        </Button>
      );
      const another = <Button onClick={joinAnew}>Join as another player</Button>;
      return (
        <Problem title="You are playing elsewhere" action={[here, another]}>
          {parting.message}
        </Problem>
      );
    }
    default:
      return <Door {...door} refusal={{ ...parting, password }} />;
  }
}
