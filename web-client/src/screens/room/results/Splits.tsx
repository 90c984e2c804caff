import type { LiveRace } from "../../../model/net/liveRace";
import type { Row } from "../../../model/room/standings";
import { RacerName } from "../../../parts/race/RacerName";
import { formatTime } from "../../../ui/format";
import { t } from "../../../ui/i18n";

/** How long each racer took over each board, with the fastest in bold. */
export function Splits({ race, rows }: { race: LiveRace; rows: readonly Row[] }) {
  const times = rows.map(({ splits, racer }) =>
    splits.map((at, stage) => at - (splits[stage - 1] ?? racer.delayMs)),
  );
  const stages = race.course.map(({ width, height }, stage) => ({
    stage,
    size: `${width}×${height}`,
    fastest: Math.min(...times.map((each) => each[stage] ?? Infinity)),
  }));
  const oneSize = stages.every(({ size }) => size === stages[0]?.size);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="splits" aria-label={t("Time for each board")} tabIndex={0}>
      <table
        class="results"
        aria-label={t({ message: "Splits", comment: "The time taken for each board" })}
      >
        <thead>
          <tr>
            <th>{t("Splits")}</th>
            {stages.map(({ stage, size }) => (
              <th key={stage}>
                {oneSize ? t("Board {number}", { number: stage + 1 }) : <bdi>{size}</bdi>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ racer }, index) => (
            <tr key={racer.who.id}>
              <th scope="row">
                <RacerName who={racer.who} />
              </th>
              {stages.map(({ stage, fastest }) => {
                const ms = times[index]?.[stage];
                const text = ms === undefined ? "–" : formatTime(ms);
                return <td key={stage}>{ms === fastest ? <strong>{text}</strong> : text}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
