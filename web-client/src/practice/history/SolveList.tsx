import { useState } from "preact/hooks";
import { Button, IconButton, LinkButton } from "../../ui/Button";
import { formatDate, formatTime, ordinal, plural } from "../../ui/format";
import { type PracticeSolve, type Solve, tpsOf } from "./solve";

const FIRST_PAGE = 12;
const PAGE = 100;

/** Newest first, a page at a time. */
export function SolveList({
  solves,
  onDelete,
}: {
  solves: readonly Solve[];
  onDelete: (solve: Solve) => void;
}) {
  const [shown, setShown] = useState(FIRST_PAGE);
  return (
    <div class="card stack history-solves">
      <ol class="history-list" aria-label="Solves, newest first">
        {solves
          .slice(-shown)
          .reverse()
          .map((solve) => (
            <li key={solve.id}>
              <p>
                <strong>{solve.timeMs === null ? "Abandoned" : formatTime(solve.timeMs, 3)}</strong>{" "}
                <span class="history-tag">{tagOf(solve)}</span>
              </p>
              <p class="muted">{countsOf(solve)}</p>
              <p class="muted">{formatDate(solve.at)}</p>
              <div>
                {solve.kind === "race" ? (
                  <LinkButton kind="quiet" href={`replay/${encodeURIComponent(solve.race)}`}>
                    Replay
                  </LinkButton>
                ) : (
                  <LinkButton kind="quiet" href={`practice?${queryFor(solve)}`}>
                    Retry
                  </LinkButton>
                )}
                <IconButton
                  icon="trash"
                  label="Delete this solve"
                  onClick={() => onDelete(solve)}
                />
              </div>
            </li>
          ))}
      </ol>
      {solves.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show older</Button>}
    </div>
  );
}

function tagOf(solve: Solve): string {
  if (solve.kind === "race") return solve.place ? `${ordinal(solve.place)} of ${solve.racers}` : "";
  return [solve.hinted && "hinted", solve.retried && "retried"].filter(Boolean).join(", ");
}

function countsOf(solve: Solve): string {
  const tps = tpsOf(solve);
  const parts = [
    plural(solve.steps, "move"),
    solve.kind === "practice" && plural(solve.slides, "slide"),
    tps && `${tps.toFixed(1)} TPS`,
  ];
  return parts.filter(Boolean).join(" · ");
}

function queryFor(solve: PracticeSolve): URLSearchParams {
  const { width, height, deal, depth, format, boards, seed, board } = solve;
  if (board) return new URLSearchParams({ board });
  const query = new URLSearchParams({ size: `${width}x${height}`, deal, format, seed });
  if (depth) query.set("depth", String(depth));
  if (format === "marathon") query.set("count", String(boards));
  return query;
}
