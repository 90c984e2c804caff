import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { translateName } from "../../model/net/givenNames";
import { Button } from "../../ui/Button";
import { joinFacts } from "../../ui/format";
import { t } from "../../ui/i18n";
import { useClub } from "./context";

export interface FigureRow {
  readonly person?: string;
  readonly name: string;
  readonly place?: number;
  /** Muted words after the name. */
  readonly note?: string;
  /** One for each column. */
  readonly cells: readonly ComponentChildren[];
  readonly action?: ComponentChildren;
}

interface Props {
  label: string;
  columns: readonly string[];
  rows: readonly FigureRow[];
  /** Makes each name a button. */
  onPick?: (person: string) => void;
}

const ROWS_AT_FIRST = 8;

/** Members and their figures. A long table shows its top and the reader's own row, until asked. */
export function Figures({ label, columns, rows, onPick }: Props) {
  const { me } = useClub();
  const [whole, showWhole] = useState(false);
  const shown = rows.filter(({ person }, i) => whole || i < ROWS_AT_FIRST || person === me.id);
  const hasActions = rows.some(({ action }) => action);
  return (
    <>
      <table class="club-figures" aria-label={label}>
        <thead>
          <tr>
            {[t({ message: "Member", comment: "Column: a member of a club" }), ...columns].map(
              (column) => (
                <th key={column}>{column}</th>
              ),
            )}
            {hasActions && <td class="club-action" />}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ person, name, place, note, cells, action }) => (
            <tr key={person}>
              <th scope="row">
                <div>
                  <span class="club-place" data-place={place}>
                    {place ?? "–"}
                  </span>
                  <div class="club-who">
                    {onPick && person ? (
                      <Button kind="quiet" onClick={() => onPick(person)}>
                        <bdi class="truncate">{translateName(name)}</bdi>
                      </Button>
                    ) : (
                      <bdi class="truncate">{translateName(name)}</bdi>
                    )}
                    <small>
                      {joinFacts([
                        person === me.id &&
                          t({ message: "you", comment: "Marks the reader’s own row" }),
                        note,
                      ])}
                    </small>
                  </div>
                </div>
              </th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
              {hasActions && <td class="club-action">{action}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {shown.length < rows.length && (
        <Button kind="quiet" onClick={() => showWhole(true)}>
          {t(
            {
              message: "Show all {count, number}",
              comment: "Button: shows every member in a table",
            },
            { count: rows.length },
          )}
        </Button>
      )}
    </>
  );
}
