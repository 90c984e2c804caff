import type { RaceRecord } from "../../model/net/wire";
import { bestFor } from "../../model/replay/best";
import { useFrames } from "../../parts/board/useFrames";
import { PreferencesButton } from "../../parts/preferences/PreferencesButton";
import { DistanceChart } from "../../parts/replay/DistanceChart";
import { useReview } from "../../parts/replay/useReview";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { useShortcuts } from "../../ui/useShortcuts";
import { Breakdown } from "./Breakdown";
import { Followed } from "./Followed";
import { PlaybackControls } from "./PlaybackControls";
import { RacerList } from "./RacerList";
import type { Replay } from "./Replay";
import { ReplayHeading } from "./ReplayHeading";
import "./replay.css";

/** A hidden tab gets no frames. Coming back to it goes on from where it was left. */
const LONGEST_FRAME_MS = 500;

export function ReplayScreen({ record, replay }: { record: RaceRecord; replay: Replay }) {
  const { playhead } = replay;
  const best = useReview(
    record.id,
    replay.racers.map(({ run }) => run),
  );

  const followedBest = best && bestFor(best, replay.followed.value.run.course.length);

  function hint() {
    playhead.playing.value = false;
    void replay.hints.ask();
  }

  useFrames(playhead.playing.value, (ms) => playhead.pass(Math.min(ms, LONGEST_FRAME_MS)));
  useShortcuts({
    " ": () => playhead.toggle(),
    ArrowLeft: () => playhead.stepBy(-1),
    ArrowRight: () => playhead.stepBy(1),
    h: hint,
  });

  return (
    <Page title={t("Replay")} status={t("Replay")} actions={<PreferencesButton />} class="replay">
      <ReplayHeading record={record} best={followedBest} />
      <div class="replay-stage">
        <RacerList replay={replay} seed={record.seed} best={best} />
        <Followed replay={replay} seed={record.seed} best={followedBest} />
        <PlaybackControls replay={replay} best={best} onHint={hint} />
      </div>
      <div class="replay-review">
        <DistanceChart
          record={record}
          followed={replay.followed.value.id}
          cursor={playhead.ms}
          onPick={(ms) => playhead.seek(ms)}
        />
        <Breakdown replay={replay} best={best} />
      </div>
    </Page>
  );
}
