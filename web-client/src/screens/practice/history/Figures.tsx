import type { ReadonlySignal } from "@preact/signals";
import { tableScore } from "../../../model/history/describe";
import type { Solve } from "../../../model/history/solve";
import { figureName, figuresOf } from "../../../model/history/statistics";
import { t } from "../../../ui/i18n";
import "./figures.css";

/** The current and best single and averages of one puzzle. */
export function Figures({ solves }: { solves: ReadonlySignal<readonly Solve[]> }) {
  const figures = figuresOf(solves.value);
  const goal = solves.value[0]?.goal;
  return (
    <div class="card figures">
      <table aria-label={goal ? t("Moves and averages") : t("Times and averages")}>
        <thead>
          <tr>
            <td />
            {figures.map(({ size }) => (
              <th key={size} scope="col">
                {figureName(size)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">
              {t({
                message: "Now",
                comment: "The row of current averages, above the best ones. A narrow column.",
              })}
            </th>
            {figures.map(({ size, current }) => (
              <td key={size}>{tableScore(current, goal)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">
              {t({ message: "Best", comment: "The row of best averages. A narrow column." })}
            </th>
            {figures.map(({ size, best }) => (
              <td key={size}>{tableScore(best, goal)}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
