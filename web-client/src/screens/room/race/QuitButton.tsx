import { useComputed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { LiveRace } from "../../../model/net/liveRace";
import { useRoom } from "../../../parts/room/context";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { t } from "../../../ui/i18n";

/** Lets a racer give up, and the host end the race, after asking once. */
export function QuitButton({ race }: { race: LiveRace }) {
  const { connection, state } = useRoom();
  const [asking, ask] = useState(false);
  const solved = useComputed(() => state.outbox.value?.position.value.finished).value;
  const racing = !solved && race.racer(state.you)?.outcome.value.status === "racing";
  const { daily } = state.room.value;
  const isHost = state.isHost.value && !daily;
  if (race.ending.value || !(racing || isHost)) return null;

  const title = racing ? t("Give up") : t("End the race");
  const quit = (type: "forfeit" | "stop") => {
    connection.ask({ type });
    ask(false);
  };
  return (
    <>
      <IconButton icon="flag" label={title} onClick={() => ask(true)} />
      {asking && (
        <Dialog title={racing ? t("Give up?") : t("End the race?")} onClose={() => ask(false)}>
          {racing && (
            <Button onClick={() => quit("forfeit")}>
              {daily ? t("Give up today’s try") : t("Give up and watch")}
            </Button>
          )}
          {isHost && <Button onClick={() => quit("stop")}>{t("End the race for everyone")}</Button>}
          <Button kind="main" onClick={() => ask(false)}>
            {t({ message: "Carry on", comment: "Button: do not give up" })}
          </Button>
        </Dialog>
      )}
    </>
  );
}
