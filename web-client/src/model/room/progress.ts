import { formatRate } from "../../ui/format";
import { t } from "../../ui/i18n";

export const describeStage = (stage: number, boards: number) =>
  t("Board {number}/{boards}", { number: stage + 1, boards });

export const describeDistance = (distance: number) =>
  t(
    {
      message: "{distance, number} to go",
      comment: "How far the tiles still are from their places. Very short.",
    },
    { distance },
  );

export const describeRate = (steps: number, ms: number) =>
  t({ message: "{rate}/s", comment: "Moves a second" }, { rate: formatRate(steps, ms) });
