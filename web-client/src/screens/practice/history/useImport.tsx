import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { newAmong } from "../../../model/history/import/duplicates";
import {
  AmbiguousDates,
  type DateOrder,
  ImportError,
  type Imported,
} from "../../../model/history/import/imported";
import { solveHistory } from "../../../model/history/SolveHistory";
import { t } from "../../../ui/i18n";
import { DateQuestion, describeLeftOut, ImportPreview } from "./ImportDialogs";

interface Stage {
  readonly status?: string;
  readonly refused?: boolean;
  readonly dialog?: ComponentChild;
}

/** An import, from the file through its question and its preview to the outcome. */
export function useImport(): Stage & { open: (file: File) => Promise<void> } {
  const [stage, setStage] = useState<Stage>({});
  const history = solveHistory();
  const close = () => setStage({});
  const freshIn = ({ solves }: Imported) => newAmong(solves, history.solves.peek());

  async function open(file: File, order?: DateOrder): Promise<void> {
    setStage({ status: t("Importing…") });
    try {
      const { readHistory } = await import("../../../model/history/import/readHistory");
      const imported = await readHistory(file, order);
      const fresh = freshIn(imported);
      if (fresh.length === 0) return await add(imported);
      const preview = { imported, fresh, onConfirm: () => add(imported), onClose: close };
      setStage({ dialog: <ImportPreview {...preview} /> });
    } catch (error) {
      if (error instanceof AmbiguousDates) {
        const onAnswer = (answer: DateOrder) => open(file, answer);
        return setStage({
          dialog: <DateQuestion dates={error} onAnswer={onAnswer} onClose={close} />,
        });
      }
      const cause = error instanceof ImportError ? error.message : t("The file could not be read.");
      setStage({ status: `${cause} ${t("Nothing was changed.")}`, refused: true });
    }
  }

  async function add(imported: Imported): Promise<void> {
    setStage({ status: t("Importing…") });
    // Compared again, as another tab may have added them since the preview.
    const count = await history.merge(freshIn(imported));
    const added = t("{count, plural, one {Imported # solve.} other {Imported # solves.}}", {
      count,
    });
    setStage({ status: `${added} ${describeLeftOut(imported, count)}` });
  }

  return { ...stage, open };
}
