import "./extras.css";
import { displayName } from "../../../model/room/describe";
import { useRoom } from "../../../parts/room/context";
import { formatTime } from "../../../ui/format";
import { t } from "../../../ui/i18n";

export function PastRaces() {
  const { races } = useRoom().state.room.value;
  if (races.length === 0) return null;
  return (
    <details class="collapsible">
      <summary>{t("Past races")}</summary>
      <ol class="past-races ruled">
        {races.toReversed().map(({ id, number, winner, ghost, timeMs }) => (
          <li key={id}>
            <a href={`replay/${id}`} target="_blank" rel="noopener">
              {t("Race {number}", { number })}
            </a>
            <bdi class="truncate">
              {winner ? displayName({ name: winner, ghost }) : t("Nobody finished")}
            </bdi>
            {timeMs !== undefined && <strong>{formatTime(timeMs)}</strong>}
          </li>
        ))}
      </ol>
    </details>
  );
}
