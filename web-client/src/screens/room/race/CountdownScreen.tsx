import "./race.css";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { SETTING_RANGES } from "../../../model/net/wire";
import { describeSettings, listNames, raceLabel } from "../../../model/room/describe";
import { describeHandicap } from "../../../model/room/handicap";
import { stillIn, whyWatching } from "../../../model/series/describe";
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
  const { settings, series, phase } = state.room.value;
  const benched = whyWatching(series, settings, state.you);
  const seconds = useCountdown(state);
  const players = stillIn(state.room.value).filter(
    ({ role, connected }) => role === "player" && connected,
  );

  const handicap = state.me.value?.handicap;
  const startsLate = phase === "racing" && Boolean(handicap?.delayMs);

  useEffect(
    () =>
      announce(startsLate ? "The others have started. Get ready." : "The race is about to start."),
    [startsLate],
  );
  useLayoutEffect(() => {
    if (seconds <= SETTING_RANGES.countdownSeconds.max) playSound("countdown");
  }, [seconds]);

  return (
    <RoomFrame
      label={raceLabel(state.room.value)}
      title={`${seconds}… Get ready`}
      layout="fill"
      class="race-frame"
    >
      <div class="race" style={shapeOf(settings)}>
        <div class="readout">
          <h1 class="countdown-title">
            {startsLate ? "You start in" : benched ? "You watch this one" : "Get ready"}
          </h1>
          <p class="readout-figures">{describeSettings(settings)}</p>
          <p class="readout-news">
            {handicap && <span class="truncate">Your handicap: {describeHandicap(handicap)}</span>}
            {!handicap && players.length > 1 && (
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
            <Button onClick={() => connection.ask({ type: "stop" })}>
              {startsLate ? "End the race for everyone" : "Call it off"}
            </Button>
          )}
        </div>
      </div>
    </RoomFrame>
  );
}
