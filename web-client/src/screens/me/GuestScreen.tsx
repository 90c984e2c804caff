import { LinkButton } from "../../ui/Button";
import { t } from "../../ui/i18n";
import { Page } from "../../ui/Page";
import { StartClub } from "./StartClub";

export function GuestScreen() {
  return (
    <Page title={t("Your page")} layout="narrow">
      <div class="stack centred">
        <h1>{t("Nothing here yet")}</h1>
        <p class="muted">{t("Your clubs, races and best times gather here, with no sign-up.")}</p>
        <p class="muted">
          {t(
            "Played on another device? Open this page there, choose “Use another device”, and open that link here.",
          )}
        </p>
        <LinkButton kind="main" href="./">
          {t("Go and race")}
        </LinkButton>
        <StartClub />
      </div>
    </Page>
  );
}
