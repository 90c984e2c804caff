import "./race.css";
import { useComputed } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { LiveRace } from "../../../model/net/liveRace";
import type { Outbox } from "../../../model/net/outbox";
import { isBegun } from "../../../model/puzzle/position";
import { raceLabel } from "../../../model/room/describe";
import { lockAfterSolve } from "../../../parts/board/inputLock";
import { PlayableBoard } from "../../../parts/board/PlayableBoard";
import { useRoom } from "../../../parts/room/context";
import { t } from "../../../ui/i18n";
import { ManageButton } from "../order/ManageButton";
import { RoomFrame } from "../RoomFrame";
import { MovesReadout } from "./MovesReadout";
import { QuitButton } from "./QuitButton";
import { Readout } from "./Readout";
import { Rivals } from "./Rivals";
import { shapeOf } from "./shape";

export function RaceScreen({ race, outbox }: { race: LiveRace; outbox: Outbox }) {
  const { state } = useRoom();
  const board = useComputed(() => outbox.position.value.board);
  const blind = useComputed(() => race.rules.value.blind && isBegun(outbox.position.value));
  const label = raceLabel(state.room.value, race);

  // When time runs out, fingers are still moving, and "Race again" appears right under them.
  useLayoutEffect(
    () => () => {
      if (race.racer(state.you)?.outcome.peek().status === "unfinished") lockAfterSolve();
    },
    [race, state],
  );

  return (
    <RoomFrame
      label={label}
      title={`${t("Go!")} ${label}`}
      layout="fill"
      class="race-frame"
      actions={
        <>
          <ManageButton />
          <QuitButton race={race} />
        </>
      }
    >
      <h1 class="visually-hidden">{label}</h1>
      <div class="race" style={shapeOf(race.course[0] ?? board.peek())}>
        {race.rules.value.goal === "moves" ? (
          <MovesReadout race={race} outbox={outbox} />
        ) : (
          <Readout race={race} outbox={outbox} />
        )}
        <div class="race-board">
          <PlayableBoard
            board={board}
            seed={race.seed}
            blind={blind}
            onSteps={(steps) => outbox.play(steps)}
          />
        </div>
        <Rivals race={race} />
      </div>
    </RoomFrame>
  );
}
