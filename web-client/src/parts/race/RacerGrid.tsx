import "./racers.css";
import type { LiveRace } from "../../model/net/liveRace";
import { displayName } from "../../model/room/describe";
import { inDealOrder, type Row } from "../../model/room/standings";
import { Facts } from "../../ui/Facts";
import { formatRate, formatTime, plural } from "../../ui/format";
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
  const boards = race.course.length;
  const figures = [
    news,
    !news && boards > 1 && `Board ${row.stage + 1}/${boards}`,
    !news && `${row.left} to go`,
    row.status !== "forfeit" && `${formatRate(row.moves, row.ms)}/s`,
    plural(row.moves, "move"),
  ];
  return (
    <li class="racer" data-status={row.status} data-news={news}>
      <div class="racer-board">
        <RacerBoard racer={row.racer} seed={race.seed} />
      </div>
      <div class="racer-caption">
        <p class="racer-name">
          <Rank row={row} />
          <RacerName who={who} />
          <Wins id={who.id} />
        </p>
        <p class="racer-figures">
          <Facts facts={figures} />
        </p>
        <div class="bar" style={{ "--share": row.share.toFixed(2) }} />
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
  const rank = row.awaitingPlace ? "…" : row.rank;
  return (
    <span class="rank" data-place={row.place}>
      {row.status === "forfeit" ? "–" : rank}
    </span>
  );
}

/** A finishing time, "Solved", "Gave up" or "Away". Undefined for someone who is still racing. */
export function useStatusText({ racer, status, timeMs, awaitingPlace }: Row): string | undefined {
  const { state } = useRoom();
  if (timeMs !== undefined) return formatTime(timeMs);
  if (awaitingPlace) return "Solved";
  if (status === "forfeit") return "Gave up";
  return status === "racing" && !state.member(racer.who.id)?.connected ? "Away" : undefined;
}
