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
import { t } from "../../../ui/i18n";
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
      announce(
        startsLate ? t("The others have started. Get ready.") : t("The race is about to start."),
      ),
    [startsLate],
  );
  useLayoutEffect(() => {
    if (seconds <= SETTING_RANGES.countdownSeconds.max) playSound("countdown");
  }, [seconds]);

  return (
    <RoomFrame
      label={raceLabel(state.room.value)}
      title={t("{seconds}… Get ready", { seconds })}
      layout="fill"
      class="race-frame"
    >
      <div class="race" style={shapeOf(settings)}>
        <div class="readout">
          <h1 class="countdown-title">
            {startsLate
              ? t({ message: "You start in", comment: "Above a countdown" })
              : benched
                ? t("You watch this one")
                : t("Get ready")}
          </h1>
          <p class="readout-figures">{describeSettings(settings)}</p>
          <p class="readout-news">
            {handicap && (
              <span class="truncate">
                {t("Your handicap: {handicap}", { handicap: describeHandicap(handicap) })}
              </span>
            )}
            {!handicap && players.length > 1 && (
              <span class="truncate">
                {t("Racing: {names}", { names: listNames(players, state.you) })}
              </span>
            )}
          </p>
        </div>
        <div class="race-board">
          <div
            class="countdown"
            role="timer"
            translate={false}
            aria-label={t("Seconds to the start")}
          >
            <span key={seconds} data-seconds={seconds}>
              {seconds}
            </span>
          </div>
        </div>
        <div class="race-rivals countdown-aside">
          {state.isHost.value && (
            <Button onClick={() => connection.ask({ type: "stop" })}>
              {startsLate
                ? t("End the race for everyone")
                : t({ message: "Call it off", comment: "Cancels the countdown" })}
            </Button>
          )}
        </div>
      </div>
    </RoomFrame>
  );
}
