import type { ComponentChildren } from "preact";
import type { LiveRace } from "../../model/net/liveRace";
import { showRoomCode } from "../../model/net/roomCode";
import { headline } from "../../model/room/headline";
import { describeProgress, describeWinners } from "../../model/series/describe";
import { Boards } from "../../parts/race/Boards";
import { Clock } from "../../parts/race/Clock";
import { HeadlineText } from "../../parts/race/HeadlineText";
import { useCountdown } from "../../parts/race/useCountdown";
import { useLeaders } from "../../parts/race/useLeaders";
import { useStandings } from "../../parts/race/useStandings";
import { useRoom } from "../../parts/room/context";
import { FittedSeries } from "../../parts/series/FittedSeries";
import { TeamScores } from "../../parts/series/TeamScores";
import { t } from "../../ui/i18n";
import { FittedStandings } from "./FittedStandings";
import { including, rowNamed } from "./followed";
import type { OverlayOptions } from "./options";

export function Overlay({ options }: { options: OverlayOptions }) {
  const { state } = useRoom();
  const race = state.race.value;
  const code = options.code && (
    <p>{t("Room {code}", { code: showRoomCode(state.room.value.code) })}</p>
  );
  if (options.view === "series") return <Series options={options} code={code} />;
  if (state.startsAt.value !== undefined) return <Countdown />;
  if (!race) return <Banner aside={code}>{t("Waiting for the race")}</Banner>;
  return <Race key={race.id} race={race} options={options} code={code} />;
}

export function Banner({ children, aside }: { children: string; aside?: ComponentChildren }) {
  return (
    <div class="overlay-banner">
      <h1 class="overlay-notice">{children}</h1>
      {aside}
    </div>
  );
}

function Series({ options, code }: { options: OverlayOptions; code: ComponentChildren }) {
  const { series, settings } = useRoom().state.room.value;
  if (!series) return <Banner aside={code}>{t("Waiting for a series")}</Banner>;
  const title = series.over ? describeWinners(series) : describeProgress(series, settings);
  return (
    <>
      <div class="overlay-banner" data-empty={!(options.headline || code)}>
        <h1 class={options.headline ? "overlay-notice" : "visually-hidden"}>{title}</h1>
        {code}
      </div>
      <div class="overlay-series">
        <TeamScores series={series} />
        <FittedSeries series={series} kind={settings.series} max={options.max} />
      </div>
    </>
  );
}

function Countdown() {
  const seconds = useCountdown(useRoom().state);
  return <Banner>{t("Starting in {seconds, number}", { seconds })}</Banner>;
}

function Race({
  race,
  options,
  code,
}: {
  race: LiveRace;
  options: OverlayOptions;
  code: ComponentChildren;
}) {
  const all = useStandings(race);
  const followed = rowNamed(all, options.follow);
  const rows = including(useLeaders(all, options.max), followed);

  return (
    <>
      <div class="overlay-banner" data-empty={!(options.headline || options.clock || code)}>
        <h1 class={options.headline ? undefined : "visually-hidden"}>
          <HeadlineText headline={headline(race, all)} />
        </h1>
        {options.clock && <Clock race={race} />}
        {code}
      </div>
      <div class="overlay-race" data-view={options.view}>
        {options.view !== "standings" && (
          <Boards race={race} rows={rows} followed={followed?.racer.who.id} />
        )}
        {options.view !== "boards" && (
          <FittedStandings race={race} rows={rows} followed={followed} />
        )}
      </div>
    </>
  );
}
