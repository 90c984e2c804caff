import { useState } from "preact/hooks";
import type { RoomView } from "../../../model/net/wire";
import { useRoom } from "../../../parts/room/context";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { t } from "../../../ui/i18n";
import { RoomStreamLinks } from "../lobby/Extras";
import { Members, Reclaim } from "../lobby/Members";
import { RaceChoice } from "../lobby/RaceChoice";
import { RoomRules } from "../order/RoomRules";
import { hostedStagePath } from "./projector";

/** The big screen's buttons. They keep to the header, and leave the page to the audience. */
export function Controls({ onLobby }: { onLobby?: () => void }) {
  const { state } = useRoom();
  const { code } = state.room.value;
  const [linksOpen, openLinks] = useState(false);
  return (
    <div class="big-controls">
      {onLobby && (
        <Button kind="quiet" icon="qr" onClick={onLobby}>
          {t("Lobby")}
        </Button>
      )}
      {state.isHost.value ? <HostButtons /> : <Reclaim />}
      {!state.you && (
        <LinkButton kind="quiet" href={hostedStagePath(code)}>
          {t("Host from here")}
        </LinkButton>
      )}
      {state.you && (
        <LinkButton kind="quiet" href={`r/${code}`}>
          {t("Leave the big screen")}
        </LinkButton>
      )}
      <IconButton icon="eye" label={t("Watching and streaming")} onClick={() => openLinks(true)} />
      {linksOpen && (
        <Dialog title={t("Watching and streaming")} onClose={() => openLinks(false)}>
          <RoomStreamLinks />
        </Dialog>
      )}
    </div>
  );
}

function HostButtons() {
  const { connection, state } = useRoom();
  const room = state.room.value;
  const [settingUp, setUp] = useState(false);
  const hasRacers = room.members.some(({ role, connected }) => role === "player" && connected);
  return (
    <>
      <Button kind="main" disabled={!hasRacers} onClick={() => connection.ask({ type: "start" })}>
        {nextStep(room)}
      </Button>
      <Button onClick={() => setUp(true)}>
        {t({ message: "Set up", comment: "Button and title: the room’s settings" })}
      </Button>
      {settingUp && (
        <Dialog title={t("Set up")} onClose={() => setUp(false)}>
          <RaceChoice />
          <Members />
          <RoomRules />
        </Dialog>
      )}
    </>
  );
}

function nextStep({ series, played }: RoomView): string {
  if (series?.over) return t("New evening");
  if (series) return series.round > 0 ? t("Next round") : t("Start");
  return played > 0 ? t("Next race") : t("Start");
}
