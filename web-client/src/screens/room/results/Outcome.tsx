import "./results.css";
import type { ComponentChildren } from "preact";
import type { LiveRace } from "../../../model/net/liveRace";
import { bestFor, fewestMoves } from "../../../model/replay/best";
import { headline } from "../../../model/room/headline";
import { standingsOf } from "../../../model/room/standings";
import { describeWinners } from "../../../model/series/describe";
import { describeBest, useReview } from "../../../parts/replay/useReview";
import { useRoom } from "../../../parts/room/context";
import { t } from "../../../ui/i18n";
import { lazy } from "../../../ui/lazy";
import { PlayOnOffer } from "../race/PlayOnOffer";
import { Evening } from "./Evening";
import { ResultsTable } from "./ResultsTable";
import { Splits } from "./Splits";

const RaceChart = lazy(async () => (await import("./RaceChart")).RaceChart, {
  Failed: () => null,
});

/** How a race went. The children stand above the chart, which comes late and would move them. */
export function Outcome({ race, children }: { race: LiveRace; children?: ComponentChildren }) {
  const { state } = useRoom();
  const rows = standingsOf(race);
  const kept = state.notKept.value !== race.id;
  const review = useReview(race.id);
  // With handicaps the racers share only the first board, so each is held to their own course.
  const bestOver = (boards: number) =>
    review &&
    fewestMoves(
      bestFor(review, boards),
      rows.filter((row) => row.boards === boards),
    );
  const fewestBoards = Math.min(...rows.map(({ boards }) => boards));
  const best = bestOver(fewestBoards);
  const { series } = state.room.value;
  const evening = series?.races.at(-1) === race.id ? series : undefined;
  const note = kept
    ? best && describeBest(best)
    : t("The server could not save this race, so it has no replay.");

  const hasSplits = race.course.length > 1 && rows.some(({ splits }) => splits.length > 0);
  return (
    <div class="stack">
      {evening && (
        <>
          <h1>
            {evening.over
              ? describeWinners(evening, state.you)
              : headline(race, rows, state.you).text}
          </h1>
          <PlayOnOffer />
          <Evening series={evening} />
        </>
      )}
      <div class="results-top">
        {evening ? (
          <h2>{t("Round {round}", { round: evening.round })}</h2>
        ) : (
          <h1>{headline(race, rows, state.you).text}</h1>
        )}
        <p class="muted">{note}</p>
      </div>
      {!evening && <PlayOnOffer />}
      <ResultsTable race={race} rows={rows} shortest={(boards) => bestOver(boards)?.length} />
      {hasSplits && <Splits race={race} rows={rows} />}
      {children}
      {kept && <RaceChart raceId={race.id} />}
    </div>
  );
}
