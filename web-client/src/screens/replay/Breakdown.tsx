import { showsExpertFigures } from "../../model/preferences/preferences";
import type { Best } from "../../model/replay/best";
import { nameOf } from "../../parts/replay/racers";
import { formatClock, formatMoves, formatRate, formatTime, joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import { type Phase, SOLVED } from "./phases";
import type { Replay } from "./Replay";
import "./breakdown.css";

/** Where the followed racer's time went. Each line jumps to its moment. */
export function Breakdown({ replay, best }: { replay: Replay; best: Best | undefined }) {
  const { run } = replay.followed.value;
  const name = nameOf(replay.followed.value);
  const [phases, pauses] = [replay.phases.value, replay.pauses.value];
  const boards = Array.from(new Set(phases.map(({ stage }) => stage)));
  const several = run.course.length > 1;
  const jump = (step: number) => () => {
    replay.playhead.goToStep(step);
    document.querySelector(".replay-followed")?.scrollIntoView({ block: "nearest" });
  };

  return (
    <section class="card stack breakdown" aria-labelledby="breakdown-title">
      <h2 id="breakdown-title">{t("Where {name}’s time went", { name })}</h2>
      {phases.length === 0 && <p class="muted">{t("No row was finished.")}</p>}
      {boards.map((stage) => {
        const own = phases.filter((phase) => phase.stage === stage);
        return (
          <div key={stage}>
            {several && <h3>{boardTitle(stage, own, best)}</h3>}
            {own.map(({ name, from, to, ms }) => (
              <button key={to} type="button" onClick={jump(to)}>
                <i class="mark-phase" />
                <strong>{name}</strong>
                <span class="muted">
                  {joinFacts([
                    formatMoves(to - from),
                    showsExpertFigures.value &&
                      ms > 0 &&
                      t("{rate}\u00a0TPS", { rate: formatRate(to - from, ms) }),
                  ])}
                </span>
                <span>{formatTime(ms)}</span>
              </button>
            ))}
          </div>
        );
      })}
      {pauses.length > 0 && (
        <div>
          <h3>{t("Longest pauses")}</h3>
          {pauses.map(({ from, ms }) => (
            <button key={from} type="button" onClick={jump(from)}>
              <i class="mark-pause" />
              <strong>{formatClock(run.timeAfter(from))}</strong>
              <span class="muted">
                {from ? t("after move {number}", { number: from }) : t("before the first move")}
              </span>
              <span>{formatTime(ms)}</span>
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

function boardTitle(stage: number, phases: readonly Phase[], best: Best | undefined): string {
  const number = stage + 1;
  const shortest = best?.boards[stage]?.length;
  if (!shortest || phases.at(-1)?.name !== SOLVED) return t("Board {number}", { number });
  const moves = phases.reduce((sum, { from, to }) => sum + to - from, 0);
  return t(
    "Board {number}: {moves, plural, one {# move} other {# moves}}, best {shortest, number}",
    { number, moves, shortest },
  );
}
