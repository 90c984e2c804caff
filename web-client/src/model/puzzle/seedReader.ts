import { t } from "../../ui/i18n";
import { NotationError } from "./text";

const MAX_LENGTH = 64;

export function readSeed(text: string): string {
  const seed = text.trim().normalize("NFC");
  if (seed === "" || [...seed].length > MAX_LENGTH || /\p{Surrogate}/u.test(seed)) {
    throw new NotationError(t("A seed is 1 to 64 characters."));
  }
  return seed;
}
