import "./lobby.css";
import { useRoom } from "../../../parts/room/context";
import { t } from "../../../ui/i18n";
import { rich } from "../../../ui/rich";
import { ClubCard } from "../club/ClubCard";
import { RoomRules } from "../order/RoomRules";
import { RoomFrame } from "../RoomFrame";
import { Evening } from "../results/Evening";
import { Chat } from "./Chat";
import { StreamSection, WarmUpSection } from "./Extras";
import { Invite } from "./Invite";
import { LeaveButton } from "./LeaveButton";
import { Members, SitOut } from "./Members";
import { PastRaces } from "./PastRaces";
import { RaceChoice } from "./RaceChoice";
import { ReadyBar } from "./ReadyBar";

export function Lobby() {
  const { state } = useRoom();
  const isHost = state.isHost.value;
  const {
    settings: { generatedNames },
    series,
  } = state.room.value;
  const me = state.me.value;
  return (
    <RoomFrame
      label={t({ message: "Lobby", comment: "Where members wait between races" })}
      class="room-columns"
      actions={<LeaveButton />}
    >
      <h1 class="visually-hidden">{t("Lobby")}</h1>
      <div class="stack">
        <ClubCard />
        {generatedNames && me && !isHost && (
          <p class="given-name card">
            {rich("Your name here is {name}", {
              name: (
                <strong>
                  <bdi>{me.name}</bdi>
                </strong>
              ),
            })}
          </p>
        )}
        {isHost && <Invite />}
        <RaceChoice />
        <Members />
        {series && series.round > 0 && <Evening series={series} />}
      </div>
      <div class="stack">
        {state.you && <Chat />}
        {state.you && !isHost ? (
          <details class="collapsible lobby-more">
            <summary>{t({ message: "More", comment: "Opens more sections" })}</summary>
            <SitOut />
            <Folds />
          </details>
        ) : (
          <Folds />
        )}
      </div>
      <ReadyBar />
    </RoomFrame>
  );
}

function Folds() {
  const isHost = useRoom().state.isHost.value;
  return (
    <div>
      {!isHost && (
        <details class="collapsible">
          <summary>{t("Invite friends")}</summary>
          <Invite />
        </details>
      )}
      {isHost && (
        <details class="collapsible">
          <summary>{t("Door, chat and classroom")}</summary>
          <RoomRules />
        </details>
      )}
      <PastRaces />
      <WarmUpSection />
      <StreamSection />
    </div>
  );
}
