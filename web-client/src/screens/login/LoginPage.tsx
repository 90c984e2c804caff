import { useState } from "preact/hooks";
import { logIn } from "../../model/net/api";
import { loginNeeded } from "../../model/net/http";
import { useAction } from "../../parts/useAction";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { Page } from "../../ui/Page";

export function LoginPage() {
  const [password, setPassword] = useState("");
  const { run, error } = useAction();

  const enter = () =>
    run(async () => {
      await logIn(password);
      loginNeeded.value = false;
    });

  return (
    <Page title="Log in" layout="narrow">
      <Form class="stack centred" onSubmit={enter}>
        <h1>This server is private</h1>
        <p class="muted">Whoever invited you knows its password.</p>
        <TextField
          label="Server password"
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
          Log in
        </Button>
      </Form>
    </Page>
  );
}
