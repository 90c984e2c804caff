import "./race.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { describeSettings, listNames } from "../../../model/room/describe";
import { playSound } from "../../../parts/board/sound";
import { useCountdown } from "../../../parts/race/useCountdown";
import { useRoom } from "../../../parts/room/context";
import { announce } from "../../../ui/announce";
import { Button } from "../../../ui/Button";
import { RoomFrame } from "../RoomFrame";
import { shapeOf } from "./shape";

/** Laid out as the race will be, so that the eye and the thumb are in place when it starts. */
export function CountdownScreen() {
  const { connection, state } = useRoom();
  const { settings, members, played } = state.room.value;
  const seconds = useCountdown(state);
  const players = members.filter(({ role, connected }) => role === "player" && connected);

  useEffect(() => announce("The race is about to start."), []);
  useLayoutEffect(() => {
    if (seconds) playSound("countdown");
  }, [seconds]);

  return (
    <RoomFrame
      label={`Race ${played + 1}`}
      title={`${seconds}… Get ready`}
      layout="fill"
      class="race-frame"
    >
      <div class="race" style={shapeOf(settings)}>
        <div class="readout">
          <h1 class="countdown-title">Get ready</h1>
          <p class="readout-figures">{describeSettings(settings)}</p>
          <p class="readout-news">
            {players.length > 1 && (
              <span class="truncate">Racing: {listNames(players, state.you)}</span>
            )}
          </p>
        </div>
        <div class="race-board">
          <div class="countdown" role="timer" aria-label="Seconds to the start">
            <span key={seconds} data-seconds={seconds}>
              {seconds}
            </span>
          </div>
        </div>
        <div class="race-rivals countdown-aside">
          {state.isHost.value && (
            <Button onClick={() => connection.ask({ type: "stop" })}>Call it off</Button>
          )}
        </div>
      </div>
    </RoomFrame>
  );
}
