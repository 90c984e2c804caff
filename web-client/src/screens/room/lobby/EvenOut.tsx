import { useState } from "preact/hooks";
import { isSeeded } from "../../../model/room/deal";
import { useRoom } from "../../../parts/room/context";
import { Button } from "../../../ui/Button";
import { t } from "../../../ui/i18n";
import { lazy } from "../../../ui/lazy";

const HandicapsDialog = lazy(async () => (await import("./HandicapsDialog")).HandicapsDialog);

/** The host's buttons for handicaps, where the board and the game allow them. */
export function EvenOut() {
  const { connection, state } = useRoom();
  const { settings, members } = state.room.value;
  const [adjusting, adjust] = useState(false);
  const players = members.filter(({ role, ghost }) => role === "player" && !ghost);
  const given = players.some(({ handicap }) => handicap);
  const allowed = settings.format === "single" && isSeeded(settings) && settings.goal === "time";
  if (!state.isHost.value || !allowed || (players.length < 2 && !given)) return null;
  return (
    <div class="row">
      <Button onClick={() => connection.ask({ type: "evenOut" })}>
        {t({ message: "Even it out", comment: "Gives handicaps so that all have a chance" })}
      </Button>
      <Button kind="quiet" onClick={() => adjust(true)}>
        {given ? t("Adjust handicaps") : t("Set handicaps")}
      </Button>
      {adjusting && <HandicapsDialog players={players} onClose={() => adjust(false)} />}
    </div>
  );
}
