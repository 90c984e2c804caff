import "./racers.css";
import type { LiveRace } from "../../model/net/liveRace";
import { showsExpertFigures } from "../../model/preferences/preferences";
import { displayName } from "../../model/room/describe";
import { describeDistance, describeRate, describeStage } from "../../model/room/progress";
import { inDealOrder, type Row } from "../../model/room/standings";
import { Facts } from "../../ui/Facts";
import { formatMoves, formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import { useRoom } from "../room/context";
import type { Fit } from "./fit";
import { RacerBoard } from "./RacerBoard";
import { RacerName, Wins } from "./RacerName";

interface Props {
  race: LiveRace;
  rows: readonly Row[];
  fit: Fit;
  /** Makes each board a button, named by `label`. */
  pick?: { label: (name: string) => string; onPick: (id: string) => void };
}

export function RacerGrid({ race, rows, fit, pick }: Props) {
  const sizes = { "--columns": fit.columns, "--side": `${fit.side}px`, "--gap": `${fit.gap}px` };
  return (
    <ul class="racers" data-look={fit.look} style={sizes}>
      {inDealOrder(race, rows).map((row) => (
        <RacerCard key={row.racer.who.id} race={race} row={row} pick={pick} />
      ))}
    </ul>
  );
}

function RacerCard({ race, row, pick }: Pick<Props, "race" | "pick"> & { row: Row }) {
  const { who } = row.racer;
  const news = useStatusText(row);
  const expert = showsExpertFigures.value;
  const moves = formatMoves(row.moves);
  const figures = [
    news,
    !news && row.boards > 1 && describeStage(row.stage, row.boards),
    expert && !news && describeDistance(row.left),
    expert && row.status !== "forfeit" && describeRate(row.moves, row.ms),
    news !== moves && moves,
  ];
  return (
    <li class="racer" data-status={row.status} data-news={news} data-away={news === AWAY}>
      <div class="racer-board">
        <RacerBoard race={race} racer={row.racer} />
      </div>
      <div class="racer-caption">
        <p class="racer-name">
          <Rank row={row} />
          <RacerName who={who} />
          <Wins id={who.id} />
        </p>
        <p class="racer-figures">
          <Facts facts={row.secret ? [news ?? t("Shown at the end")] : figures} />
        </p>
        {!row.secret && <div class="bar" style={{ "--share": row.share.toFixed(2) }} />}
      </div>
      {pick && (
        <button
          type="button"
          value={who.id}
          title={pick.label(displayName(who))}
          onClick={() => pick.onPick(who.id)}
        />
      )}
    </li>
  );
}

export function Rank({ row }: { row: Row }) {
  if (row.secret) return null;
  const rank = row.awaitingPlace ? "…" : row.rank;
  return (
    <span class="rank" data-place={row.place}>
      {row.status === "forfeit" ? "–" : rank}
    </span>
  );
}

/** A result, "Solved", "Gave up", "Away" or a wait. Undefined for someone who is still racing. */
export function useStatusText(row: Row): string | undefined {
  const { racer, status, timeMs, awaitingPlace, waitMs } = row;
  const { state } = useRoom();
  const byMoves = state.race.value?.rules.value.goal === "moves";
  if (timeMs !== undefined) return byMoves ? formatMoves(row.moves) : formatTime(timeMs);
  if (awaitingPlace) return t({ message: "Solved", comment: "A racer’s status" });
  if (status === "forfeit") return t({ message: "Gave up", comment: "A racer’s status" });
  if (waitMs > 0)
    return t(
      { message: "Starts in {seconds, number}", comment: "This racer starts in so many seconds" },
      { seconds: Math.ceil(waitMs / 1000) },
    );
  return status === "racing" && !state.member(racer.who.id)?.connected ? AWAY : undefined;
}

export const AWAY = t({ message: "Away", comment: "A member whose connection has dropped" });
