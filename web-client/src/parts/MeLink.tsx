import { LinkButton } from "../ui/Button";
import { t } from "../ui/i18n";

/** The way to a person's own page, for a header. */
export function MeLink() {
  return (
    <LinkButton kind="quiet" icon="person" class="button-icon" href="me" title={t("Your page")}>
      <span class="visually-hidden">{t("Your page")}</span>
    </LinkButton>
  );
}
