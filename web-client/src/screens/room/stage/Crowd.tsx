import "./crowd.css";
import type { LiveRace } from "../../../model/net/liveRace";
import { displayName } from "../../../model/room/describe";
import { inDealOrder, type Row } from "../../../model/room/standings";
import { RacerBoard } from "../../../parts/race/RacerBoard";
import { AWAY, Rank, useStatusText } from "../../../parts/race/RacerGrid";
import { RacerName } from "../../../parts/race/RacerName";
import { FittedColumns } from "../../../ui/FittedColumns";
import { t } from "../../../ui/i18n";

interface Props {
  race: LiveRace;
  /** Absent while the boards must not be seen. */
  onPick?: (id: string) => void;
}

/** Names first, and boards second. Each keeps its spot, so that it can be found from afar. */
export function Crowd({ rows, ...card }: Props & { rows: readonly Row[] }) {
  return (
    <FittedColumns items={inDealOrder(card.race, rows)} shape={{ width: 9.5, row: 2.5 }}>
      {(column) => (
        <ul class="crowd">
          {column.map((row) => (
            <Card key={row.racer.who.id} row={row} {...card} />
          ))}
        </ul>
      )}
    </FittedColumns>
  );
}

function Card({ race, row, onPick }: Props & { row: Row }) {
  const { who } = row.racer;
  const news = useStatusText(row);
  return (
    <li
      class="racer crowd-card"
      data-status={row.status}
      data-news={news}
      data-away={news === AWAY}
    >
      {onPick && (
        <div class="racer-board">
          <RacerBoard race={race} racer={row.racer} />
        </div>
      )}
      <div class="crowd-words">
        <RacerName who={who} />
        <div class="crowd-progress">
          {row.waitMs === 0 && <Rank row={row} />}
          {news ?? (!row.secret && <div class="bar" style={{ "--share": row.share.toFixed(2) }} />)}
        </div>
      </div>
      {onPick && (
        <button
          type="button"
          title={t("Follow {name}", { name: displayName(who) })}
          onClick={() => onPick(who.id)}
        />
      )}
    </li>
  );
}
