import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Batch } from "../model/net/http";
import { Button } from "../ui/Button";
import { t } from "../ui/i18n";
import { Fetched } from "./Fetched";
import { useLoaded } from "./useLoaded";

interface Props<Row> {
  load: (before?: string) => Promise<Batch<Row>>;
  /** When this changes, the rows are fetched again. */
  revision?: unknown;
  /** What to say if there are no rows. */
  empty: string;
  children: (row: Row) => ComponentChildren;
}

/** A list that the server gives in batches, newest first. Each batch renders the one after it. */
export function PagedList<Row extends { id: string }>(props: Props<Row> & { before?: string }) {
  const { load, revision, empty, before, children } = props;
  const batch = useLoaded(() => load(before), [before, revision]);
  const [continued, setContinued] = useState(false);
  return (
    <Fetched from={batch}>
      {({ rows, next }) => (
        <>
          {rows.length === 0 && !before && <p class="muted">{empty}</p>}
          <ul class="ruled">
            {rows.map((row) => (
              <li key={row.id}>{children(row)}</li>
            ))}
          </ul>
          {next && continued && <PagedList {...props} before={next} />}
          {next && !continued && (
            <Button kind="quiet" class="list-more" onClick={() => setContinued(true)}>
              {t("Show older")}
            </Button>
          )}
        </>
      )}
    </Fetched>
  );
}
