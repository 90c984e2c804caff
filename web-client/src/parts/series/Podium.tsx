import "./podium.css";
import { describeScore } from "../../model/series/describe";
import { ordinal } from "../../ui/format";
import { t } from "../../ui/i18n";
import type { SeriesProps } from "./SeriesTable";

const NAMES_ON_A_STEP = 3;

/** The first three places. Those who tie share a step. */
export function Podium({ series, kind }: SeriesProps) {
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {[1, 2, 3].map((place) => {
        const rows = series.table.filter((row) => row.place === place);
        const more = rows.length - NAMES_ON_A_STEP;
        return (
          rows[0] && (
            <li key={place} data-place={place}>
              {rows.slice(0, NAMES_ON_A_STEP).map(({ id, name }) => (
                <bdi key={id}>{name}</bdi>
              ))}
              {more > 0 && (
                <span>
                  {t(
                    { message: "and {more, number} more", comment: "After three names" },
                    { more },
                  )}
                </span>
              )}
              <p>
                <strong>{ordinal(place)}</strong> {describeScore(kind, rows[0].score)}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
