import { useState } from "preact/hooks";
import type { TableRow } from "../../model/club/api";
import { describeCourse } from "../../model/club/describe";
import { Choice } from "../../ui/Choice";
import { formatTime } from "../../ui/format";
import { t } from "../../ui/i18n";
import { Figures } from "./Figures";

/** The members' times on one size of board. */
export function BestTimes({ rows }: { rows: readonly TableRow[] }) {
  const times = rows.flatMap(({ person, name, sizes }) =>
    sizes.map((best) => ({ person, name, ...best })),
  );
  const sizes = [...new Set(times.map(({ size }) => size))];
  const [chosen, choose] = useState<string>();
  const size = sizes.find((each) => each === chosen) ?? sizes[0];
  if (!size) return null;

  const figures = times
    .filter((time) => time.size === size)
    .sort((a, b) => a.bestMs - b.bestMs)
    .map(({ person, name, bestMs, averageOfFiveMs }, index) => ({
      person,
      name,
      place: index + 1,
      cells: [averageOfFiveMs ? formatTime(averageOfFiveMs) : "–", formatTime(bestMs)],
    }));
  const options = sizes.map((each) => [each, describeCourse(each)] as const);
  return (
    <>
      <div class="club-heading">
        <h2>{t("Best times")}</h2>
        {sizes.length > 1 ? (
          <Choice
            label={t({ message: "Size", comment: "Label: the size of the board" })}
            value={size}
            options={options}
            onValue={choose}
          />
        ) : (
          <p class="muted">{describeCourse(size)}</p>
        )}
      </div>
      <Figures
        label={t("Best times")}
        columns={[
          t({ message: "Average of 5", comment: "Column: the average of five times" }),
          t({ message: "Best", comment: "Column: a best time" }),
        ]}
        rows={figures}
      />
    </>
  );
}
