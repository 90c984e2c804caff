import { useRef, useState } from "preact/hooks";
import { toCsv, toJson } from "../../../model/history/exporting";
import { ImportError, readHistory } from "../../../model/history/importing";
import { solveHistory } from "../../../model/history/SolveHistory";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/download";
import { plural } from "../../../ui/format";

/** Export, import, and deleting everything. */
export function HistoryFiles({ onDeleteAll }: { onDeleteAll: () => void }) {
  const solves = solveHistory().solves.value;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Outcome>();
  const [confirming, setConfirming] = useState(false);
  const empty = solves.length === 0;
  const name = `fifteen-history-${new Date().toISOString().slice(0, 10)}`;

  async function onPicked(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setOutcome({ text: "Importing…" });
    setOutcome(await importFile(file));
    // Cleared, so that picking the same file again fires a change event.
    input.value = "";
  }

  return (
    <section class="stack history-files" aria-labelledby="history-files">
      <h2 id="history-files">Export and import</h2>
      <p class="muted">
        Safari deletes this history after seven days without a visit. JSON keeps a copy, or moves it
        to another browser. CSV opens in a spreadsheet.
      </p>
      <div class="row">
        <Button
          icon="download"
          disabled={empty}
          onClick={() => download(`${name}.json`, "application/json", toJson(solves))}
        >
          Export JSON
        </Button>
        <Button
          icon="download"
          disabled={empty}
          onClick={() => download(`${name}.csv`, "text/csv", toCsv(solves))}
        >
          Export CSV
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          Import JSON
        </Button>
        <Button kind="quiet" icon="trash" disabled={empty} onClick={() => setConfirming(true)}>
          Delete all
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => onPicked(event.currentTarget)}
      />
      <p role="status" class={outcome?.refused ? "error" : undefined}>
        {outcome?.text}
      </p>
      {confirming && (
        <Dialog
          title={`Delete ${plural(solves.length, "solve")}?`}
          onClose={() => setConfirming(false)}
        >
          <p>Your practice and your race results will both go. Export them first to keep a copy.</p>
          <Button
            kind="main"
            onClick={() => {
              setConfirming(false);
              onDeleteAll();
            }}
          >
            Delete them
          </Button>
        </Dialog>
      )}
    </section>
  );
}

interface Outcome {
  readonly text: string;
  readonly refused?: boolean;
}

async function importFile(file: File): Promise<Outcome> {
  try {
    const solves = await readHistory(file);
    const added = await solveHistory().merge(solves);
    const known = solves.length - added;
    const skipped = known ? ` Skipped ${plural(known, "duplicate")}.` : "";
    return { text: `Imported ${plural(added, "solve")}.${skipped}` };
  } catch (error) {
    const cause = error instanceof ImportError ? error.message : "The file could not be read.";
    return { text: `${cause} Nothing was changed.`, refused: true };
  }
}
