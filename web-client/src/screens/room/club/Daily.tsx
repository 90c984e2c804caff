import "./club.css";
import type { LiveRace } from "../../../model/net/liveRace";
import { describeSettings } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { Button, LinkButton } from "../../../ui/Button";
import { t } from "../../../ui/i18n";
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
    <RoomFrame
      label={t({ message: "Daily board", comment: "A club’s board of the day" })}
      layout="narrow"
    >
      <div class="daily-start stack centred" ref={page}>
        <h1>{t("Today’s board at {club}", { club })}</h1>
        <p class="muted">
          {spent
            ? t("You have had your try. There is a new board tomorrow.")
            : t(
                {
                  message: "{settings}. You have one try, which counts once the board shows.",
                  comment: "{settings} is such as: 4×4 board · 2:00 limit",
                },
                { settings: describeSettings(settings) },
              )}
        </p>
        {!spent && (
          <Button kind="main" onClick={() => connection.ask({ type: "start" })}>
            {t({ message: "Start", comment: "Button" })}
          </Button>
        )}
        <BackToClub kind={spent ? "main" : "quiet"} />
      </div>
    </RoomFrame>
  );
}

export function DailyResults({ race }: { race: LiveRace }) {
  return (
    <RoomFrame label={t("Daily board")} layout="narrow">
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
      {t("Back to the club")}
    </LinkButton>
  );
}
