import { useState } from "preact/hooks";
import type { CloseReason, Connection } from "../../model/net/connection";
import { DATABASE_AWAY } from "../../model/net/reasons";
import { type Entry, setPendingEntry } from "../../model/room/seats";
import { Button } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Problem, Waiting } from "../../ui/Message";
import { navigate } from "../../ui/router";
import { JoinRoom, type JoinRoomProps } from "./JoinRoom";
import { NoSuchRoom } from "./NoSuchRoom";

export const BLOCKED = t(
  "The server answers, but its live connection does not open. A proxy in front of it is probably dropping the WebSocket upgrade headers, or changing the host name. The server’s log says which.",
);

/** Shown until the first welcome, while the socket keeps trying. */
export function Connecting({ connection }: { connection: Connection }) {
  const retry = (
    <Button kind="main" onClick={() => connection.socket.check()}>
      {t("Try again now")}
    </Button>
  );
  switch (connection.health.value) {
    case "blocked":
      return (
        <Problem title={t("The live connection is blocked")} action={retry}>
          {BLOCKED}
        </Problem>
      );
    case "offline":
      return (
        <Problem title={t("The server is not answering")} action={retry}>
          {t("It may be restarting, or you may be offline. This page keeps trying.")}
        </Problem>
      );
    case "busy":
      return (
        <Problem title={t("The server asks you to wait")} action={retry}>
          {connection.toast.value?.message} {t("This page keeps trying.")}
        </Problem>
      );
    case "database_away":
      return (
        <Problem title={t("The server asks you to wait")} action={retry}>
          {DATABASE_AWAY} {t("This page keeps trying.")}
        </Problem>
      );
    default:
      return <Waiting>{t("Connecting…")}</Waiting>;
  }
}

interface DisconnectedProps extends JoinRoomProps {
  closeReason: CloseReason;
  /** What was tried, so that it need not be typed again. */
  join: Entry["join"];
  token?: string;
}

/** Says why the connection ended, and offers the next step. */
export function Disconnected({ closeReason, join, token, ...joining }: DisconnectedProps) {
  const { password } = join;
  const [joiningAnew, joinAnew] = useState(false);
  const goWatch = () => {
    setPendingEntry(joining.code, { join: { role: "spectator", password } });
    navigate(`r/${joining.code}/watch`);
  };
  const watchOrRetry = !joining.watching && (
    <>
      <Button kind="main" onClick={goWatch}>
        {t("Watch instead")}
      </Button>
      <Button onClick={() => joining.onEnter({ join })}>{t("Try again")}</Button>
    </>
  );

  switch (closeReason.code) {
    case "left":
      return null;
    case "no_such_room":
      return <NoSuchRoom />;
    case "ended":
      return <Problem title={t("This room has closed")}>{closeReason.message}</Problem>;
    case "room_full":
      return (
        <Problem title={t("This room is full")} action={watchOrRetry}>
          {t("Every seat is taken. The host has been told, and can add more.")}
        </Problem>
      );
    case "room_closed":
      return (
        <Problem title={t("The door is closed")} action={watchOrRetry}>
          {closeReason.message}
        </Problem>
      );
    case "blocked":
    case "not_allowed":
    case "already_played":
      return <Problem title={t("You cannot join this room")}>{closeReason.message}</Problem>;
    case "kicked":
      return <Problem title={t("You were removed")}>{closeReason.message}</Problem>;
    case "replaced": {
      if (joiningAnew) return <JoinRoom {...joining} refusal={closeReason} />;
      const here = (
        <Button kind="main" onClick={() => joining.onEnter({ join: { token } })}>
          {t("Play here instead")}
        </Button>
      );
      const another = <Button onClick={() => joinAnew(true)}>{t("Join as another player")}</Button>;
      return (
        <Problem title={t("You are playing elsewhere")} action={[here, another]}>
          {closeReason.message}
        </Problem>
      );
    }
    case "wrong_password":
      return <JoinRoom {...joining} refusal={closeReason} />;
    default:
      return <JoinRoom {...joining} refusal={{ ...closeReason, password }} />;
  }
}
