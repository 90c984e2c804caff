import { logIn } from "../../model/net/api";
import { loginNeeded } from "../../model/net/http";
import { PasswordPage } from "../../parts/PasswordPage";

async function enter(password: string): Promise<void> {
  await logIn(password);
  loginNeeded.value = false;
}

export function LoginPage() {
  return (
    <PasswordPage heading="This server is private" label="Server password" logIn={enter}>
      Whoever invited you knows its password.
    </PasswordPage>
  );
}
