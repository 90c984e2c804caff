import { logIn } from "../../model/net/api";
import { loginNeeded } from "../../model/net/http";
import { PasswordPage } from "../../parts/PasswordPage";
import { t } from "../../ui/i18n";

async function enter(password: string): Promise<void> {
  await logIn(password);
  loginNeeded.value = false;
}

export function LoginPage() {
  return (
    <PasswordPage heading={t("This server is private")} label={t("Server password")} logIn={enter}>
      {t("Whoever invited you knows its password.")}
    </PasswordPage>
  );
}
