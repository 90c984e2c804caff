import { useState } from "preact/hooks";
import { countsOf, outcomeOf, tagOf } from "../../../model/history/describe";
import { isDated, type PracticeSolve, type Solve } from "../../../model/history/solve";
import { Button, IconButton, LinkButton } from "../../../ui/Button";
import { formatDate } from "../../../ui/format";
import { t } from "../../../ui/i18n";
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
      <ol class="history-list" aria-label={t("Solves, newest first")}>
        {solves
          .slice(-shown)
          .reverse()
          .map((solve) => (
            <li key={solve.id}>
              <p>
                <strong>{outcomeOf(solve)}</strong> <span class="history-tag">{tagOf(solve)}</span>
              </p>
              <p class="muted">{countsOf(solve)}</p>
              <p class="muted">{isDated(solve) && formatDate(solve.at)}</p>
              <div>
                <Revisit solve={solve} />
                <IconButton
                  icon="trash"
                  label={t("Delete this solve")}
                  onClick={() => onDelete(solve)}
                />
              </div>
            </li>
          ))}
      </ol>
      {solves.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{t("Show older")}</Button>
      )}
    </div>
  );
}

/** Its replay, or its board to play again. An imported solve may have neither. */
function Revisit({ solve }: { solve: Solve }) {
  if (solve.kind === "race") {
    return (
      solve.race && (
        <LinkButton kind="quiet" href={`replay/${encodeURIComponent(solve.race)}`}>
          {t({ message: "Replay", comment: "A noun: the recording of a race" })}
        </LinkButton>
      )
    );
  }
  const query = queryFor(solve);
  return (
    query && (
      <LinkButton kind="quiet" href={`practice?${query}`}>
        {t("Retry")}
      </LinkButton>
    )
  );
}

function queryFor(solve: PracticeSolve): URLSearchParams | undefined {
  const { width, height, deal, depth, format, boards, seed, board } = solve;
  if (board) return withVariant(new URLSearchParams({ board }), solve);
  if (!seed) return undefined;
  const query = new URLSearchParams({ size: `${width}x${height}`, deal, format, seed });
  if (depth) query.set("depth", String(depth));
  if (format === "marathon") query.set("count", String(boards));
  return withVariant(query, solve);
}
