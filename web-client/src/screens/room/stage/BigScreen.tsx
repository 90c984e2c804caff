import "./bigScreen.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { LiveRace } from "../../../model/net/liveRace";
import type { SeriesView } from "../../../model/net/wire";
import {
  describeRacers,
  describeSettings,
  describeWait,
  raceLabel,
} from "../../../model/room/describe";
import { headline } from "../../../model/room/headline";
import { type Row, standingsOf } from "../../../model/room/standings";
import { dismissedRace } from "../../../model/room/tabNotes";
import { describeProgress, describeWinners } from "../../../model/series/describe";
import { HeadlineText } from "../../../parts/race/HeadlineText";
import { Rank, useStatusText } from "../../../parts/race/RacerGrid";
import { RacerName, Wins } from "../../../parts/race/RacerName";
import { useRoom } from "../../../parts/room/context";
import { FittedSeries } from "../../../parts/series/FittedSeries";
import { Podium } from "../../../parts/series/Podium";
import { TeamName } from "../../../parts/series/TeamName";
import { TeamScores } from "../../../parts/series/TeamScores";
import { FittedColumns } from "../../../ui/FittedColumns";
import { Icon } from "../../../ui/Icon";
import { t } from "../../../ui/i18n";
import { RoomFrame } from "../RoomFrame";
import { Controls } from "./Controls";
import { JoinCode, JoinPoster } from "./Joining";

/** The projector's page while nobody races: the lobby, a race's results, or the evening's table. */
export function BigScreen() {
  const { connection, state } = useRoom();
  const seated = state.me.value?.role === "player";
  useEffect(() => {
    if (seated) connection.ask({ type: "role", role: "spectator" });
  }, [connection, seated]);

  const room = state.room.value;
  const { series, code } = room;
  const race = state.race.value;
  const latest = race?.id ?? series?.races.at(-1);
  const frame = (label: string, shown: ComponentChildren, onLobby?: () => void) => (
    <RoomFrame label={label} layout="fill" class="big" actions={<Controls onLobby={onLobby} />}>
      {shown}
    </RoomFrame>
  );
  const dismiss = () => dismissedRace.set(code, latest);

  if (latest !== dismissedRace.get(code)) {
    if (series?.round)
      return frame(
        t({ message: "The table", comment: "The ranking of a series" }),
        <Table series={series} />,
        dismiss,
      );
    if (race && !series) return frame(raceLabel(room, race), <Results race={race} />, dismiss);
  }
  return frame(t("Lobby"), <Arrivals />);
}

function Arrivals() {
  const { members, settings } = useRoom().state.room.value;
  const players = members.filter(({ role }) => role === "player");
  return (
    <div class="big-halves">
      <h1 class="visually-hidden">{t("Lobby")}</h1>
      <JoinPoster />
      <section class="big-pane">
        <div>
          <h2>{players.length > 0 ? describeRacers(players.length) : t("Scan to join")}</h2>
          <p class="big-note">{describeSettings(settings)}</p>
        </div>
        <FittedColumns items={players} shape={{ width: settings.teams ? 12 : 8.5, row: 1.5 }}>
          {(column) => (
            <ul class="big-list">
              {column.map((player) => (
                <li key={player.id} data-away={!player.connected}>
                  <RacerName who={player} />
                  {player.ready && (
                    <span
                      class="big-ready"
                      role="img"
                      aria-label={t({
                        message: "ready",
                        comment: "Read out beside a player’s name",
                      })}
                    >
                      <Icon name="check" />
                    </span>
                  )}
                  {player.team && <TeamName team={player.team} />}
                </li>
              ))}
            </ul>
          )}
        </FittedColumns>
        <p class="big-note truncate" role="status">
          {describeWait(members)}
        </p>
      </section>
    </div>
  );
}

function Results({ race }: { race: LiveRace }) {
  const rows = standingsOf(race);
  return (
    <>
      <Top>
        <h1>
          <HeadlineText headline={headline(race, rows)} />
        </h1>
      </Top>
      <FittedColumns items={rows} shape={{ width: 14, row: 1.75 }}>
        {(column) => (
          <ul class="big-list">
            {column.map((row) => (
              <Result key={row.racer.who.id} row={row} />
            ))}
          </ul>
        )}
      </FittedColumns>
    </>
  );
}

function Result({ row }: { row: Row }) {
  const status = useStatusText(row);
  return (
    <li>
      <Rank row={row} />
      <RacerName who={row.racer.who} />
      <Wins id={row.racer.who.id} />
      <span class="big-figure">{status ?? "–"}</span>
    </li>
  );
}

function Table({ series }: { series: SeriesView }) {
  const { state } = useRoom();
  const { settings } = state.room.value;
  const kind = settings.series;
  const race = state.race.value;
  const lastRound =
    race &&
    !series.over &&
    t("Last race: {headline}", { headline: headline(race, standingsOf(race)).text });
  const table = <FittedSeries series={series} kind={kind} />;
  return (
    <>
      <Top>
        <h1 class="truncate">
          {series.over ? describeWinners(series) : describeProgress(series, settings)}
        </h1>
        <p class="big-note truncate">{lastRound}</p>
      </Top>
      <TeamScores series={series} />
      {series.over ? (
        <div class="big-halves">
          <Podium series={series} kind={kind} />
          {table}
        </div>
      ) : (
        table
      )}
    </>
  );
}

/** A heading, with the way in for latecomers beside it. */
function Top({ children }: { children: ComponentChildren }) {
  return (
    <div class="big-top">
      <div>{children}</div>
      <JoinCode />
    </div>
  );
}
