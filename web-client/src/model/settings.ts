import { t } from "../ui/i18n";

/** The formats and deals that both a room and practice offer, each with its label. */
export const FORMATS = [
  ["single", t("One board")],
  ["marathon", t({ message: "Marathon", comment: "Several boards of one size in a row" })],
  ["relay", t({ message: "Relay", comment: "One player solves ever smaller boards in a row" })],
] as const;

export const DEALS = [
  ["random", t("Fully shuffled")],
  ["walk", t("Shuffled by a few moves")],
  ["classic", t("Tiles reversed")],
] as const;
