import { useRef, useState } from "preact/hooks";
import { toCsv, toJson } from "../../../model/history/exporting";
import { solveHistory } from "../../../model/history/SolveHistory";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/download";
import { t } from "../../../ui/i18n";
import { useImport } from "./useImport";

/** Export, import, and deleting everything. */
export function HistoryFiles({ onDeleteAll }: { onDeleteAll: () => void }) {
  const solves = solveHistory().solves.value;
  const picker = useRef<HTMLInputElement>(null);
  const importing = useImport();
  const [confirming, setConfirming] = useState(false);
  const empty = solves.length === 0;
  const name = `fifteen-history-${new Date().toISOString().slice(0, 10)}`;

  function onPicked(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) void importing.open(file);
    // Cleared, so that picking the same file again fires a change event.
    input.value = "";
  }

  return (
    <section class="stack history-files" aria-labelledby="history-files">
      <h2 id="history-files">{t("Export and import")}</h2>
      <p class="muted">
        {t(
          "Safari deletes this history after seven days without a visit. JSON keeps a copy, or moves it to another browser. CSV opens in a spreadsheet. Import reads both, and csTimer’s exports.",
        )}
      </p>
      <div class="row">
        <Button
          icon="download"
          disabled={empty}
          onClick={() => download(`${name}.json`, "application/json", toJson(solves))}
        >
          {t("Export JSON")}
        </Button>
        <Button
          icon="download"
          disabled={empty}
          onClick={() => download(`${name}.csv`, "text/csv", toCsv(solves))}
        >
          {t("Export CSV")}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t({ message: "Import", comment: "Button: picks a file of solves" })}
        </Button>
        <Button kind="quiet" icon="trash" disabled={empty} onClick={() => setConfirming(true)}>
          {t("Delete all")}
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,.csv,.tsv,.txt,application/json,text/*"
        hidden
        onChange={(event) => onPicked(event.currentTarget)}
      />
      <p role="status" class={importing.refused ? "error" : undefined}>
        {importing.status}
      </p>
      {importing.dialog}
      {confirming && (
        <Dialog
          title={t("{count, plural, one {Delete # solve?} other {Delete # solves?}}", {
            count: solves.length,
          })}
          onClose={() => setConfirming(false)}
        >
          <p>
            {t(
              "Your practice and your race results will both go. Export them first to keep a copy.",
            )}
          </p>
          <Button
            kind="main"
            onClick={() => {
              setConfirming(false);
              onDeleteAll();
            }}
          >
            {t("Delete them")}
          </Button>
        </Dialog>
      )}
    </section>
  );
}
