import { useState } from "preact/hooks";
import { readRoomCode } from "../../model/net/roomCode";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/Form";
import { t } from "../../ui/i18n";

export function CodeForm({ onCode }: { onCode: (code: string) => void }) {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);

  function join() {
    const code = readRoomCode(text);
    setRefused(!code);
    if (code) onCode(code);
  }

  return (
    <Form class="code-form" onSubmit={join}>
      <input
        class="input"
        aria-label={t("Room code")}
        aria-invalid={refused}
        placeholder={t("Room code")}
        autocomplete="off"
        autocapitalize="characters"
        dir={text ? "ltr" : undefined}
        spellcheck={false}
        enterkeyhint="go"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button type="submit">{t("Join")}</Button>
      {refused && (
        <p class="error" role="alert">
          {t("A room code has six letters and digits, such as K7M 4QX.")}
        </p>
      )}
    </Form>
  );
}
