import type { LiveRace } from "../../../model/net/liveRace";
import { raceLabel } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { LinkButton } from "../../../ui/Button";
import { t } from "../../../ui/i18n";
import { ClubCard } from "../club/ClubCard";
import { Chat } from "../lobby/Chat";
import { LeaveButton } from "../lobby/LeaveButton";
import { PastRaces } from "../lobby/PastRaces";
import { ReadyBar } from "../lobby/ReadyBar";
import { ManageButton } from "../order/ManageButton";
import { RoomFrame } from "../RoomFrame";
import { NextRace } from "./NextRace";
import { Outcome } from "./Outcome";

export function ResultsScreen({ race, onLobby }: { race: LiveRace; onLobby: () => void }) {
  const { state } = useRoom();
  const room = state.room.value;
  const kept = state.notKept.value !== race.id;
  const midMatch = room.settings.winsNeeded > 1 && !race.ending.value?.champion;
  const again = room.series?.over
    ? t({ message: "Another evening", comment: "Button: play a new series" })
    : midMatch
      ? t("Next race")
      : t("Race again");

  return (
    <RoomFrame
      label={raceLabel(room, race)}
      settings={state.scored.value.settings}
      class="room-columns"
      actions={
        <>
          <ManageButton />
          <LeaveButton />
        </>
      }
    >
      <Outcome race={race}>
        <ClubCard />
      </Outcome>
      <div class="stack">
        <NextRace race={race} onLobby={onLobby} />
        {state.you && <Chat />}
        <PastRaces />
      </div>
      <ReadyBar again={again}>
        {kept && !room.series?.over && (
          <LinkButton href={`replay/${race.id}`} target="_blank">
            {t("Watch replay")}
          </LinkButton>
        )}
      </ReadyBar>
    </RoomFrame>
  );
}
