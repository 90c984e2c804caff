import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Form } from "../ui/Form";
import { t } from "../ui/i18n";
import { Page } from "../ui/Page";
import { useAction } from "./useAction";

interface Props {
  heading: string;
  /** The field's label. */
  label: string;
  logIn: (password: string) => Promise<void>;
  /** Where the password is to be had. */
  children: string;
}

export function PasswordPage({ heading, label, logIn, children }: Props) {
  const [password, setPassword] = useState("");
  const { run, error } = useAction();
  return (
    <Page title={t("Log in")} layout="narrow">
      <Form class="stack centred" onSubmit={() => run(() => logIn(password))}>
        <h1>{heading}</h1>
        <p class="muted">{children}</p>
        <TextField
          label={label}
          value={password}
          onValue={setPassword}
          error={error}
          input={{
            type: "password",
            autocomplete: "current-password",
            required: true,
            autofocus: true,
          }}
        />
        <Button kind="main" type="submit">
          {t("Log in")}
        </Button>
      </Form>
    </Page>
  );
}
