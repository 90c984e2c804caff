import { tableTime } from "../../../model/history/describe";
import type { Solve } from "../../../model/history/solve";
import { bestsOf } from "../../../model/history/statistics";
import { formatTenths } from "../../../ui/format";
import { t } from "../../../ui/i18n";

const HEADINGS = [
  t("Puzzle"),
  t({ message: "Played", comment: "How many solves. A narrow column." }),
  t("Time"),
  t("Moves"),
  t({ message: "TPS", comment: "Moves a second. A narrow column." }),
];

interface Props {
  puzzles: ReadonlyMap<string, readonly Solve[]>;
  chosen: string;
  onChoose: (puzzle: string) => void;
}

/** A row for each puzzle played. Choosing one shows its averages, chart and solves. */
export function PersonalBests({ puzzles, chosen, onChoose }: Props) {
  return (
    <div class="card figures history-bests">
      <table>
        <caption>{t("Personal bests")}</caption>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Array.from(puzzles, ([name, solves]) => {
            const { timeMs, steps, tps } = bestsOf(solves);
            return (
              <tr key={name}>
                <th scope="row">
                  <label>
                    <input
                      type="radio"
                      name="puzzle"
                      checked={name === chosen}
                      onChange={() => onChoose(name)}
                    />
                    {name}
                  </label>
                </th>
                <td>{solves.length}</td>
                <td>{tableTime(timeMs)}</td>
                <td>{steps ?? "–"}</td>
                <td>{tps === undefined ? "–" : formatTenths(tps)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
