import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { refreshPerson } from "../../model/room/introduce";
import { playOnOf } from "../../model/room/PlayOn";
import { dismissedRace } from "../../model/room/tabNotes";
import { useRoom } from "../../parts/room/context";
import { t } from "../../ui/i18n";
import { lazy } from "../../ui/lazy";
import { Waiting } from "../../ui/Message";
import { DailyResults, DailyStart } from "./club/Daily";
import { Lobby } from "./lobby/Lobby";
import { CountdownScreen } from "./race/CountdownScreen";
import { PlayOnScreen } from "./race/PlayOnScreen";
import { RaceScreen } from "./race/RaceScreen";
import { ResultsScreen } from "./results/ResultsScreen";
import { isBigScreen } from "./stage/projector";
import { StageScreen } from "./stage/StageScreen";
import { useActivity } from "./useActivity";
import { useRaceAnnouncements } from "./useRaceAnnouncements";

const BigScreen = lazy(async () => (await import("./stage/BigScreen")).BigScreen, {
  Loading: () => <Waiting>{t("Loading…")}</Waiting>,
});

/** Shows whichever screen the room's state calls for. */
export function RoomScreens() {
  const { state } = useRoom();
  const race = state.race.value;
  const outbox = state.outbox.value;
  // A member who arrives after a race wants the lobby, not other people's results.
  const [missed] = useState(() => (race?.ending.peek() && state.you && !outbox ? race : undefined));
  const { code, daily } = state.room.peek();
  const club = useComputed(() => state.room.value.club).value;
  const activity = useActivity(state);
  useRaceAnnouncements(state);
  // The room may have just become a club, with this visitor in it.
  useEffect(() => {
    if (club) void refreshPerson();
  }, [club]);

  if (activity === "countdown") return <CountdownScreen />;
  if (activity === "between" && isBigScreen(state)) return <BigScreen />;
  if (!race) return daily ? <DailyStart /> : <Lobby />;
  if (activity === "racing" && outbox)
    return <RaceScreen key={race.id} race={race} outbox={outbox} />;
  if (activity === "watching") return <StageScreen key={race.id} race={race} />;
  const playOn = playOnOf(state);
  if (playOn?.isOpen.value) return <PlayOnScreen race={race} playOn={playOn} />;
  if (daily) return <DailyResults race={race} />;
  if (race === missed || race.id === dismissedRace.get(code)) return <Lobby />;
  return (
    <ResultsScreen key={race.id} race={race} onLobby={() => dismissedRace.set(code, race.id)} />
  );
}
