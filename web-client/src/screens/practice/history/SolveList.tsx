import { useState } from "preact/hooks";
import { countsOf, outcomeOf, tagOf } from "../../../model/history/describe";
import type { PracticeSolve, Solve } from "../../../model/history/solve";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import { formatDate } from "../../../ui/format";
import { withVariant } from "../setup";

const FIRST_PAGE = 6;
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
                <strong>{outcomeOf(solve)}</strong> <span class="history-tag">{tagOf(solve)}</span>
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

function queryFor(solve: PracticeSolve): URLSearchParams {
  const { width, height, deal, depth, format, boards, seed, board } = solve;
  if (board) return withVariant(new URLSearchParams({ board }), solve);
  const query = new URLSearchParams({ size: `${width}x${height}`, deal, format, seed });
  if (depth) query.set("depth", String(depth));
  if (format === "marathon") query.set("count", String(boards));
  return withVariant(query, solve);
}
