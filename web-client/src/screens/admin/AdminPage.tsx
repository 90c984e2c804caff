import "./admin.css";
import { codeOf } from "../../model/net/http";
import { NotFetched } from "../../parts/Fetched";
import { PasswordPage } from "../../parts/PasswordPage";
import { useLoaded } from "../../parts/useLoaded";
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
      <PasswordPage heading="For the operator" label="Operator’s password" logIn={enter}>
        It is the server’s FIFTEEN_ADMIN_PASSWORD.
      </PasswordPage>
    );
  }
  if (refusal === "not_found") {
    return <Problem title="There is no such page">This server has no operator’s page.</Problem>;
  }
  if (!status.data) {
    if (status.failure) return <NotFetched title="The server cannot be reached" from={status} />;
    return <Waiting>Asking the server…</Waiting>;
  }
  return (
    <Page
      title="Operator"
      status={status.failure ? "Reconnecting…" : `Version ${status.data.version}`}
    >
      <h1>This server</h1>
      <Health status={status.data} />
      <div class="admin-lists">
        <Rooms revision={status.data} />
        <Clubs />
      </div>
      <Redact />
    </Page>
  );
}
