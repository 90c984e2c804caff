import "./admin.css";
import { codeOf } from "../../model/net/http";
import { NotFetched } from "../../parts/Fetched";
import { PasswordPage } from "../../parts/PasswordPage";
import { useLoaded } from "../../parts/useLoaded";
import { t } from "../../ui/i18n";
import { Problem, Waiting } from "../../ui/Message";
import { Page } from "../../ui/Page";
import { getStatus, logIn } from "./api";
import { Health } from "./Health";
import { Clubs, Rooms } from "./Lists";
import { Redact } from "./Redact";

const REFRESH_MS = 5_000;

export function AdminPage() {
  const status = useLoaded(getStatus, [], REFRESH_MS);
  const refusal = codeOf(status.failure);

  if (refusal === "unauthorized") {
    const enter = (password: string) => logIn(password).then(status.reload);
    return (
      <PasswordPage heading={t("For the operator")} label={t("Operator’s password")} logIn={enter}>
        {t("It is the server’s FIFTEEN_ADMIN_PASSWORD.")}
      </PasswordPage>
    );
  }
  if (refusal === "not_found") {
    return (
      <Problem title={t("There is no such page")}>
        {t("This server has no operator’s page.")}
      </Problem>
    );
  }
  if (!status.data) {
    if (status.failure)
      return <NotFetched title={t("The server cannot be reached")} from={status} />;
    return <Waiting>{t("Asking the server…")}</Waiting>;
  }
  return (
    <Page
      title={t({ message: "Operator", comment: "Title: the page of whoever runs the server" })}
      status={
        status.failure
          ? t("Reconnecting…")
          : t("Version {version}", { version: status.data.version })
      }
    >
      <h1>{t("This server")}</h1>
      <Health status={status.data} />
      <div class="admin-lists">
        <Rooms revision={status.data} />
        <Clubs />
      </div>
      <Redact />
    </Page>
  );
}
