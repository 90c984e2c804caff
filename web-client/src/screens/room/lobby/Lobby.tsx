import "./lobby.css";
import { useRoom } from "../../../parts/room/context";
import { ClubCard } from "../club/ClubCard";
import { RoomRules } from "../order/RoomRules";
import { RoomFrame } from "../RoomFrame";
import { Chat } from "./Chat";
import { StreamSection, WarmUpSection } from "./Extras";
import { Invite } from "./Invite";
import { LeaveButton } from "./LeaveButton";
import { Members } from "./Members";
import { PastRaces } from "./PastRaces";
import { RaceChoice } from "./RaceChoice";
import { ReadyBar } from "./ReadyBar";

export function Lobby() {
  const { state } = useRoom();
  const isHost = state.isHost.value;
  const { generatedNames } = state.room.value.settings;
  const me = state.me.value;
  return (
    <RoomFrame label="Lobby" class="room-columns" actions={<LeaveButton />}>
      <h1 class="visually-hidden">Lobby</h1>
      <div class="stack">
        <ClubCard />
        {generatedNames && me && !isHost && (
          <p class="given-name card">
            Your name here is <strong>{me.name}</strong>
          </p>
        )}
        {isHost && <Invite />}
        <RaceChoice />
        <Members />
      </div>
      <div class="stack">
        {state.you && <Chat />}
        <div>
          {!isHost && (
            <details class="collapsible">
              <summary>Invite friends</summary>
              <Invite />
            </details>
          )}
          {isHost && (
            <details class="collapsible">
              <summary>Door, chat and classroom</summary>
              <RoomRules />
            </details>
          )}
          <PastRaces />
          <WarmUpSection />
          <StreamSection />
        </div>
      </div>
      <ReadyBar />
    </RoomFrame>
  );
}
