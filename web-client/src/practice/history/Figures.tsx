import type { ReadonlySignal } from "@preact/signals";
import { formatClock } from "../../ui/format";
import { ABANDONED } from "./averages";
import type { Solve } from "./solve";
import { figureName, figuresOf } from "./statistics";
import "./figures.css";

/** A time as speed-solvers write it in a table: seconds with no unit, "DNF" for abandoned. */
export function tableTime(ms: number | undefined): string {
  if (ms === undefined) return "–";
  return ms === ABANDONED ? "DNF" : formatClock(ms, 2).replace(/^0:0?/, "");
}

/** The current and best single and averages of one puzzle. */
export function Figures({ solves }: { solves: ReadonlySignal<readonly Solve[]> }) {
  const figures = figuresOf(solves.value);
  return (
    <div class="card figures">
      <table aria-label="Times and averages">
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
            <th scope="row">Now</th>
            {figures.map(({ size, current }) => (
              <td key={size}>{tableTime(current)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">Best</th>
            {figures.map(({ size, best }) => (
              <td key={size}>{tableTime(best)}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </div>
  );
}
