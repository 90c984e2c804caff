import { Button, LinkButton } from "../../ui/Button";
import { download } from "../../ui/download";
import { ErrorText } from "../../ui/ErrorText";
import { t } from "../../ui/i18n";
import { useAction } from "../useAction";
import type { SeriesProps } from "./SeriesTable";

/** Each round's replay, and the table as a file. */
export function Rounds({ series, kind }: SeriesProps) {
  const { run, error } = useAction();
  async function save() {
    const { seriesCsv } = await import("../../model/series/csv");
    download("fifteen-race-evening.csv", "text/csv", seriesCsv(series, kind));
  }
  return (
    <div class="row">
      {series.races.map((id, index) => (
        <LinkButton key={id} icon="play" href={`replay/${id}`} target="_blank">
          {t("Round {round}", { round: index + 1 })}
        </LinkButton>
      ))}
      <Button icon="download" onClick={() => run(save)}>
        {t("Save as CSV")}
      </Button>
      <ErrorText text={error} />
    </div>
  );
}
