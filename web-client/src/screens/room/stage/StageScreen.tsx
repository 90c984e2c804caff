import "./stage.css";

import { useState } from "preact/hooks";
import type { LiveRace } from "../../../model/net/liveRace";
import type { RoomState } from "../../../model/net/roomState";
import { describeSettings, raceLabel } from "../../../model/room/describe";
import { headline } from "../../../model/room/headline";
import type { Row } from "../../../model/room/standings";
import { whyWatching } from "../../../model/series/describe";
import { Boards } from "../../../parts/race/Boards";
import { Clock, useTimeLeft } from "../../../parts/race/Clock";
import { HeadlineText } from "../../../parts/race/HeadlineText";
import { Standings } from "../../../parts/race/Standings";
import { useStandings } from "../../../parts/race/useStandings";
import { useRoom } from "../../../parts/room/context";
import { Button, IconButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { formatTime, joinFacts, ordinal } from "../../../ui/format";
import { t } from "../../../ui/i18n";
import { Chat } from "../lobby/Chat";
import { ManageButton } from "../order/ManageButton";
import { RoomFrame } from "../RoomFrame";
import { QuitButton } from "../race/QuitButton";
import { Crowd } from "./Crowd";
import { isBigScreen } from "./projector";

/** A few boards are large enough to carry their own figures. */
const FEWEST_FOR_STANDINGS = 5;

/** From here on, names under boards are too small to read across a room. */
const FEWEST_FOR_CROWD = 9;

/** Every board of a running race, for the audience and for racers who are done. */
export function StageScreen({ race }: { race: LiveRace }) {
  const { state } = useRoom();
  const actions = (
    <>
      {state.you && !state.room.value.daily && !isBigScreen(state) && <ChatButton />}
      <ManageButton />
      <QuitButton race={race} />
    </>
  );
  return (
    <RoomFrame label={raceLabel(state.room.value, race)} layout="fill" actions={actions}>
      <Stage race={race} />
    </RoomFrame>
  );
}

function Stage({ race }: { race: LiveRace }) {
  const { state } = useRoom();
  const rows = useStandings(race);
  const timeLeft = useTimeLeft(race);
  const [followed, toggle] = useFollowed(state);
  const mine = rows.find(({ racer }) => racer.who.id === state.you);
  const { series, settings } = state.room.value;
  const waiting =
    state.me.value?.role === "player" &&
    (whyWatching(series, settings, state.you) ?? t("You are in the next race"));
  const big = isBigScreen(state);
  // One who waits for a late start can see the projector too, and could study the board there.
  const concealed = big && rows.some(({ waitMs, secret }) => waitMs > 0 || secret);
  const following = rows.some(({ racer }) => racer.who.id === followed);
  const crowd = concealed || (big && rows.length >= FEWEST_FOR_CROWD && !following);
  const note = mine ? ownOutcome(mine) : waiting || describeSettings(settings);

  return (
    <>
      <div class="stage-top">
        <h1>
          <HeadlineText headline={headline(race, rows, state.you)} />
        </h1>
        <Clock race={race} />
        <p class="muted">{joinFacts([timeLeft, note])}</p>
      </div>
      {crowd ? (
        <Crowd race={race} rows={rows} onPick={concealed ? undefined : toggle} />
      ) : (
        <div class="stage" data-big={big}>
          <Boards race={race} rows={rows} followed={followed} onPick={toggle} />
          {rows.length >= FEWEST_FOR_STANDINGS && <Standings race={race} rows={rows} />}
        </div>
      )}
      {mine && <SkipBots rows={rows} />}
    </>
  );
}

/** Each race has a new stage, so the choice is kept with the room. */
const followedIn = new WeakMap<RoomState, string | undefined>();

function useFollowed(state: RoomState) {
  const [followed, follow] = useState(followedIn.get(state));
  function toggle(id: string) {
    followedIn.set(state, id === followed ? undefined : id);
    follow(followedIn.get(state));
  }
  return [followed, toggle] as const;
}

/** Whoever has beaten a slow bot should not have to watch it for two minutes. */
function SkipBots({ rows }: { rows: readonly Row[] }) {
  const { connection, state } = useRoom();
  const racing = rows.filter(({ status }) => status === "racing");
  const onlyBots = racing.length > 0 && racing.every(({ racer }) => racer.who.bot);
  if (!onlyBots || !state.isHost.value) return null;
  return (
    <Button kind="main" class="stage-skip" onClick={() => connection.ask({ type: "stop" })}>
      {t("Skip to the results")}
    </Button>
  );
}

function ownOutcome({ place, timeMs = 0, status }: Row): string | undefined {
  if (place)
    return t("You finished {place} in {time}", { place: ordinal(place), time: formatTime(timeMs) });
  return status === "forfeit" ? t("You gave up") : undefined;
}

function ChatButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="chat" label={t("Chat")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("While they race")} onClose={() => setOpen(false)}>
          <Chat />
        </Dialog>
      )}
    </>
  );
}
