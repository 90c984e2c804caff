import { useComputed } from "@preact/signals";
import type { Best } from "../../model/replay/best";
import { Button, IconButton } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { formatClock, formatNumber } from "../../ui/format";
import { t } from "../../ui/i18n";
import { SPEEDS } from "./Playhead";
import type { Replay } from "./Replay";
import "./playbackControls.css";

interface Props {
  replay: Replay;
  best: Best | undefined;
  onHint: () => void;
}

export function PlaybackControls({ replay, best, onHint }: Props) {
  const { playhead, comparedWith } = replay;
  const playing = playhead.playing.value;
  const comparing = comparedWith.value !== undefined;
  const clock = useComputed(() => formatClock(playhead.ms.value, 2));
  const hint = useComputed(() => replay.hints.shown.value?.text ?? "");

  return (
    <section class="card playback" aria-label={t("Playback")}>
      <div class="playback-track" dir="ltr">
        <Marks replay={replay} />
        <Scrubber replay={replay} />
      </div>
      <div class="playback-controls" dir="ltr">
        <IconButton
          repeats
          icon="back"
          label={t("Previous move")}
          onClick={() => playhead.stepBy(-1)}
        />
        <IconButton
          class="playback-play"
          icon={playing ? "pause" : "play"}
          label={playing ? t("Pause") : t({ message: "Play", context: "replay" })}
          repeats
          onClick={() => playhead.toggle()}
        />
        <IconButton
          repeats
          icon="forward"
          label={t("Next move")}
          onClick={() => playhead.stepBy(1)}
        />
        <span class="playback-clock" role="timer">
          {clock}
        </span>
        <Select
          label={t("Speed")}
          value={playhead.speed.value}
          options={SPEEDS.map((speed) => [speed, `${formatNumber(speed)}×`])}
          onValue={(speed) => {
            playhead.speed.value = speed;
          }}
        />
      </div>
      <p class="playback-hint" role="status">
        {hint}
      </p>
      <div class="playback-aids">
        <Button repeats icon="hint" onClick={onHint}>
          {t("Hint")}
        </Button>
        <Button
          icon="trophy"
          disabled={!best}
          aria-pressed={comparing}
          onClick={() => {
            comparedWith.value = comparing ? undefined : best?.steps;
          }}
        >
          {t("Show the best")}
        </Button>
      </div>
    </section>
  );
}

function Scrubber({ replay: { playhead } }: { replay: Replay }) {
  const ms = playhead.ms.value;
  return (
    <input
      type="range"
      aria-label={t("Time")}
      aria-valuetext={formatClock(ms)}
      max={playhead.endMs.value}
      // With no fixed step, an arrow key moves a hundredth of the race.
      step="any"
      value={ms}
      onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
    />
  );
}

/** The breakdown's rows and pauses, laid along the scrubber. */
function Marks({ replay }: { replay: Replay }) {
  const { run } = replay.followed.value;
  const share = (ms: number) => `${(100 * ms) / (replay.playhead.endMs.value || 1)}%`;
  return (
    <div class="playback-marks" aria-hidden="true">
      {replay.pauses.value.map(({ from, ms }) => (
        <i
          key={from}
          class="mark-pause"
          style={{ left: share(run.timeAfter(from)), width: share(ms) }}
        />
      ))}
      {replay.phases.value.map(({ to }) => (
        <i key={`phase ${to}`} class="mark-phase" style={{ left: share(run.timeAfter(to)) }} />
      ))}
    </div>
  );
}
