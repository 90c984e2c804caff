import "./results.css";
import type { LiveRace } from "../../../model/net/liveRace";
import { fewestMoves } from "../../../model/replay/best";
import { raceLabel } from "../../../model/room/describe";
import { headline } from "../../../model/room/headline";
import { standingsOf } from "../../../model/room/standings";
import { describeBest, useReview } from "../../../parts/replay/useReview";
import { useRoom } from "../../../parts/room/context";
import { LinkButton } from "../../../ui/Button";
import { lazy } from "../../../ui/lazy";
import { Chat } from "../lobby/Chat";
import { LeaveButton } from "../lobby/LeaveButton";
import { PastRaces } from "../lobby/PastRaces";
import { ReadyBar } from "../lobby/ReadyBar";
import { RoomFrame } from "../RoomFrame";
import { PlayOnOffer } from "../race/PlayOnOffer";
import { NextRace } from "./NextRace";
import { ResultsTable } from "./ResultsTable";
import { Splits } from "./Splits";

const RaceChart = lazy(async () => (await import("./RaceChart")).RaceChart, {
  Failed: () => null,
});

export function ResultsScreen({ race, onLobby }: { race: LiveRace; onLobby: () => void }) {
  const { state } = useRoom();
  const room = state.room.value;
  const rows = standingsOf(race);
  const review = useReview(race.id);
  const best = review && fewestMoves(review, rows);
  const kept = state.notKept.value !== race.id;
  const hasSplits = race.course.length > 1 && rows.some(({ splits }) => splits.length > 0);
  const midMatch = room.settings.winsNeeded > 1 && !race.ending.value?.champion;
  const again = midMatch ? "Next race" : "Race again";

  return (
    <RoomFrame
      label={raceLabel(room, race)}
      settings={state.scored.value.settings}
      class="room-columns"
      actions={<LeaveButton />}
    >
      <div class="stack">
        <div class="results-top">
          <h1>{headline(race, rows, state.you)}</h1>
          <p class="muted">
            {kept
              ? best && describeBest(best)
              : "The server could not save this race, so it has no replay."}
          </p>
        </div>
        <PlayOnOffer />
        <ResultsTable race={race} rows={rows} shortest={best?.length} />
        {hasSplits && <Splits race={race} rows={rows} />}
        {kept && <RaceChart raceId={race.id} />}
      </div>
      <div class="stack">
        <NextRace race={race} onLobby={onLobby} />
        {state.you && <Chat />}
        <PastRaces />
      </div>
      <ReadyBar again={again}>
        {kept && (
          <LinkButton href={`replay/${race.id}`} target="_blank">
            Watch replay
          </LinkButton>
        )}
      </ReadyBar>
    </RoomFrame>
  );
}
