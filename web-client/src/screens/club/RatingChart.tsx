import type { MemberHistory } from "../../model/club/api";
import { seriesColour } from "../../parts/chart/colours";
import { LineChart } from "../../parts/chart/LineChart";
import type { Point } from "../../parts/chart/scale";
import { dateFormat } from "../../ui/format";
import { t } from "../../ui/i18n";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const MINUTE_STRIDES = [1, 5, 15, 30, 60, 180, 360].map((minutes) => minutes * MINUTE_MS);
const DAY_STRIDES = [1, 2, 7, 14, 30, 90, 365].map((days) => days * DAY_MS);
const RATING_STEP = 50;

/** A chart's axes start at zero, so both are measured from their least value here. */
export function RatingChart({ ratings }: Pick<MemberHistory, "ratings">) {
  const [first, last] = [ratings[0], ratings.at(-1)];
  if (!first || !last || first === last) {
    return <p>{t("The rating’s chart begins with the second race that counts.")}</p>;
  }
  const start = Date.parse(first.at);
  const lowest = Math.min(...ratings.map(({ rating }) => rating));
  const floor = Math.floor(lowest / RATING_STEP) * RATING_STEP;
  const points = ratings.map(({ at, rating }): Point => [Date.parse(at) - start, rating - floor]);
  const withinDay = Date.parse(last.at) - start < DAY_MS;
  const moments = dateFormat(
    withinDay ? { timeStyle: "short" } : { day: "numeric", month: "short" },
  );
  return (
    <LineChart
      title={t({ message: "Rating", comment: "A member’s strength, as a number" })}
      summary={t("The rating went from {first} to {last}", {
        first: Math.round(first.rating),
        last: Math.round(last.rating),
      })}
      lines={[{ name: String(Math.round(last.rating)), colour: seriesColour(0), points }]}
      x={{
        label: (ms) => moments.format(start + ms),
        strides: withinDay ? MINUTE_STRIDES : DAY_STRIDES,
      }}
      y={{ label: (above) => String(floor + above) }}
    />
  );
}
